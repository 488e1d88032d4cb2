"""Keeps names and other text of the user's from acting as a command, a formula or markup."""

import re


def terminal(text: str) -> str:
    """One line. What a terminal would obey or hide is spelt out, as in `\\x1b`."""
    return "".join(c if c.isprintable() else ascii(c)[1:-1] for c in text)


def message(text: str) -> str:
    """As terminal(), for a text of several lines such as a compiler's."""
    return "\n".join(terminal(line.expandtabs()) for line in re.split(r"\r?\n", text))


def spreadsheet(text: str) -> str:
    """An apostrophe stops a formula. In many locales a cell also starts after a semicolon."""
    return re.sub(r'(^|;)(?=[ "]*[-+=@])', r"\1'", terminal(text))


def markdown(text: str) -> str:
    """For use within a line. An underscore inside a word means nothing, so it stays."""
    return re.sub(r"[\\`*\[\]<>|&~$]|(?<![^\W_])_|_(?![^\W_])", r"\\\g<0>", terminal(text))
