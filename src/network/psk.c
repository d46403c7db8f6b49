/* PBKDF2 with HMAC-SHA-1, for messages of one block. A library of ciphers would be loaded into
 * every game for this alone. */
#include "psk.h"

#include <string.h>

enum { BLOCK = 64, DIGEST = 20, WORDS = DIGEST / 4, ITERATIONS = 4096 };

struct sha1 {
    uint32_t words[WORDS];
};

static uint32_t rotated(uint32_t word, int bits)
{
    return word << bits | word >> (32 - bits);
}

static struct sha1 sha1_add_block(struct sha1 hash, const uint8_t block[BLOCK])
{
    uint32_t schedule[80] = {0};
    uint32_t a = hash.words[0], b = hash.words[1], c = hash.words[2], d = hash.words[3],
             e = hash.words[4];
    for (int i = 0; i < BLOCK; i++)
        schedule[i / 4] = schedule[i / 4] << 8 | block[i];
    for (int i = 0; i < COUNT_OF(schedule); i++) {
        if (i >= BLOCK / 4)
            schedule[i] =
                rotated(schedule[i - 3] ^ schedule[i - 8] ^ schedule[i - 14] ^ schedule[i - 16], 1);
        uint32_t mixed = i < 20   ? ((b & c) | (~b & d)) + 0x5a827999
                         : i < 40 ? (b ^ c ^ d) + 0x6ed9eba1
                         : i < 60 ? ((b & c) | (b & d) | (c & d)) + 0x8f1bbcdc
                                  : (b ^ c ^ d) + 0xca62c1d6;
        uint32_t next = rotated(a, 5) + mixed + e + schedule[i];
        e = d, d = c, c = rotated(b, 30), b = a, a = next;
    }
    return (struct sha1){{hash.words[0] + a, hash.words[1] + b, hash.words[2] + c,
                          hash.words[3] + d, hash.words[4] + e}};
}

/* A hash that has taken the password as its first block. */
static struct sha1 sha1_keyed(struct span password, uint8_t pad)
{
    static const struct sha1 EMPTY = {{0x67452301, 0xefcdab89, 0x98badcfe, 0x10325476, 0xc3d2e1f0}};
    uint8_t block[BLOCK];
    for (size_t i = 0; i < BLOCK; i++)
        block[i] = pad ^ (i < password.length ? (uint8_t)password.at[i] : 0);
    return sha1_add_block(EMPTY, block);
}

/* Ends such a hash with the message, and puts the digest in the message's place. */
static void sha1_finish(struct sha1 hash, uint8_t message[BLOCK], size_t length)
{
    size_t bits = 8 * (BLOCK + length);
    memset(message + length, 0, BLOCK - length);
    message[length] = 0x80;
    message[BLOCK - 2] = (uint8_t)(bits >> 8);
    message[BLOCK - 1] = (uint8_t)bits;
    hash = sha1_add_block(hash, message);
    for (int i = 0; i < DIGEST; i++)
        message[i] = (uint8_t)(hash.words[i / 4] >> (24 - i % 4 * 8));
}

void psk_write(struct span name, struct span password, struct buffer *out)
{
    struct sha1 inner = sha1_keyed(password, 0x36), outer = sha1_keyed(password, 0x5c);
    uint8_t key[2 * DIGEST] = {0};
    for (int part = 0; part < 2; part++) {
        uint8_t message[BLOCK] = {0};
        memcpy(message, name.at, name.length);
        message[name.length + 3] = (uint8_t)(part + 1);
        for (int round = 0; round < ITERATIONS; round++) {
            sha1_finish(inner, message, round == 0 ? name.length + 4 : DIGEST);
            sha1_finish(outer, message, DIGEST);
            for (int i = 0; i < DIGEST; i++)
                key[part * DIGEST + i] ^= message[i];
        }
    }
    for (int i = 0; i < PSK_DIGITS / 2; i++)
        buffer_print(out, "%02x", key[i]);
}
