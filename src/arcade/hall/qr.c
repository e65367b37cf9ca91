#include "arcade/hall/qr.h"

#include <qrencode.h>

#include "arcade/wire.h"

json_t *qr_encode(const char *link)
{
    /* A screen gets no dirt or creases, and the least correction makes the smallest code. */
    QRcode *symbol = QRcode_encodeString(link, 0, QR_ECLEVEL_L, QR_MODE_8, 1);
    json_t *rows = symbol && symbol->width <= WIRE_QR_MOST ? json_array() : NULL;
    for (int y = 0; rows && y < symbol->width; y++) {
        char row[WIRE_QR_MOST + 1] = "";
        for (int x = 0; x < symbol->width; x++)
            row[x] = symbol->data[y * symbol->width + x] & 1 ? '1' : '0';
        json_array_append_new(rows, json_string(row));
    }
    QRcode_free(symbol);
    return rows;
}
