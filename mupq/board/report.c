/* The serial protocol: pqm4's, plus the image's name after the start marker and a CRC-32 before
 * the end marker. Those expose a stale image and a garbled digit. mupq/protocol.py reads it. */
#include "board.h"
#include "hal.h"

#ifndef IMAGE_NAME
#define IMAGE_NAME "unnamed"
#endif

static uint32_t crc;

static void put(char character) {
    port_serial_put((uint8_t)character);
    crc ^= (uint8_t)character;
    for (unsigned bit = 0; bit < 8; bit++) crc = crc >> 1 ^ (crc & 1 ? 0xEDB88320u : 0);
}

static void put_hex(uint32_t value, unsigned digits) {
    while (digits--) put("0123456789abcdef"[value >> 4 * digits & 15]);
}

void board_report_text(const char *text) {
    while (*text) put(*text++);
}

void board_report_word(uint32_t word) {
    put(' ');
    put_hex(word, 8);
}

void board_report_open(void) {
    hal_send_str("\n==========================\nimage " IMAGE_NAME);
    crc = UINT32_MAX;
}

void board_report_close(void) {
    uint32_t checksum = ~crc;
    board_report_text("checksum");
    board_report_word(checksum);
    hal_send_str("\n#");
}

void hal_send_str(const char *line) {
    board_report_text(line);
    put('\n');
}

void hal_send_value(const char *label, uint64_t value) {
    char digits[21] = {0}, *first = digits + sizeof digits - 1;
    do {
        *--first = (char)('0' + value % 10);
        value /= 10;
    } while (value);
    hal_send_str(label);
    hal_send_str(first);
}

void hal_send_hex(const uint8_t *bytes, size_t size) {
    for (size_t i = 0; i < size; i++) put_hex(bytes[i], 2);
    put('\n');
}

void hal_fail(const char *cause) {
    board_begin_failure(cause);
    hal_send_str("");
    board_finish(false);
}
