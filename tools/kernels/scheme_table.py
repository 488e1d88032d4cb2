"""What Make and CMake need of the manifests, as neither reads JSON."""

from mupq.target import scheme_rows

from .assembly import File

FILES = [
    File(
        "mk/schemes.txt",
        "From each scheme.json: a scheme, its family, standing and folder, then any builds.",
        lambda: ("".join(f"{word:<19} " for word in row).rstrip() for row in scheme_rows()),
    )
]
