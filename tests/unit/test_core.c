#include "unit.h"

#include "shopd/core/clock.h"
#include "shopd/core/crypto.h"
#include "shopd/core/json.h"
#include "shopd/core/network.h"

static const char *formatted(struct arena *arena, int64_t time_ms)
{
    char *text = arena_alloc(arena, TIME_TEXT_LENGTH + 1);
    time_format(time_ms, text);
    return text;
}

TEST(times_are_read_with_their_offset)
{
    const char *const CASES[][2] = {
        {"2027-01-02T15:04:05+08:00", "2027-01-02T07:04:05.000Z"},
        {"2027-01-01t23:30:00.5-05:30", "2027-01-02T05:00:00.500Z"},
        {"2028-02-29T00:00:00.007999999z", "2028-02-29T00:00:00.007Z"},
        {"1970-01-01T00:00:00Z", "1970-01-01T00:00:00.000Z"},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        int64_t time_ms;
        assert_true(time_parse(CASES[i][0], &time_ms));
        assert_string_equal(formatted(arena, time_ms), CASES[i][1]);
    }
}

TEST(what_is_not_a_time_is_refused)
{
    const char *const CASES[] = {"",
                                 "2027-01-02",
                                 "2027-01-02T15:04:05",
                                 "2027-02-29T00:00:00Z",
                                 "2027-13-01T00:00:00Z",
                                 "2027-01-02T24:00:00Z",
                                 "2027-1-2T15:04:05Z",
                                 "2027-01-02T15:04:05.Z",
                                 "2027-01-02T15:04:05+0800",
                                 "2027-01-02T15:04:05Z ",
                                 "2027-01-02T15:04:05+25:00",
                                 "1969-12-31T23:59:59Z",
                                 "9999-12-31T23:59:59-01:00"};
    int64_t time_ms;
    for (size_t i = 0; i < COUNT_OF(CASES); i++)
        assert_false(time_parse(CASES[i], &time_ms));
}

TEST(any_time_survives_a_round_trip)
{
    uint64_t seed = 2;
    for (int i = 0; i < 5000; i++) {
        int64_t time_ms = (int64_t)(next_random(&seed) % 253402300800000U), parsed;
        assert_true(time_parse(formatted(arena, time_ms), &parsed));
        assert_int_equal(parsed, time_ms);
    }
}

TEST(ids_rise_and_survive_a_round_trip)
{
    struct id last = id_first_at(clock_now_ms()), parsed;
    for (int i = 0; i < 10000; i++) {
        struct id id = id_new();
        assert_true(memcmp(&last, &id, sizeof id) < 0);
        assert_int_equal(id_format(id).text[14], '7');
        assert_true(id_parse(id_format(id).text, ID_TEXT_LENGTH, &parsed) && id_equal(parsed, id));
        last = id;
    }
    assert_false(id_parse("00000000-0000-0000-0000-000000000000", ID_TEXT_LENGTH, &parsed));
}

TEST(base64url_survives_a_round_trip_at_every_length)
{
    unsigned char bytes[100];
    memset(bytes, 0xfb, sizeof bytes);
    size_t size;
    for (size_t length = 0; length < sizeof bytes; length++) {
        const char *text = base64url_encode(arena, bytes, length);
        assert_null(strpbrk(text, "+/="));
        assert_memory_equal(base64url_decode(arena, text, strlen(text), &size), bytes, length);
        assert_int_equal(size, length);
    }
    assert_null(base64url_decode(arena, "a*bc", 4, &size));
}

TEST(hmac_follows_a_change_of_key)
{
    const char *data = "what do ya want for nothing?"; /* RFC 4231, case 2 */
    for (int round = 0; round < 4; round++) {
        if (round == 2)
            hmac_sha256("Jeff", 4, data, strlen(data));
        assert_memory_equal(hmac_sha256("Jefe", 4, data, strlen(data)).bytes,
                            "\x5b\xdc\xc1\x46\xbf\x60\x75\x4e", 8);
    }
}

TEST(emitted_json_has_its_commas_and_escapes)
{
    struct buffer out = {.arena = arena};
    emit_object(&out, NULL);
    emit_text(&out, "text", "a\"[\n茶{");
    emit_array(&out, "numbers");
    emit_int(&out, NULL, INT64_MAX);
    emit_int(&out, NULL, -7);
    emit_int(&out, NULL, 0);
    emit_int(&out, NULL, ABSENT);
    emit_array_end(&out);
    emit_id(&out, "id", NO_ID);
    emit_object_end(&out);
    assert_string_equal(
        buffer_text(&out),
        "{\"text\":\"a\\\"[\\n茶{\",\"numbers\":[9223372036854775807,-7,0,null],\"id\":null}");
}

TEST(only_addresses_of_the_public_internet_are_public)
{
    const char *const PRIVATE[] = {"127.0.0.1",
                                   "0.0.0.0",
                                   "10.1.2.3",
                                   "172.31.255.255",
                                   "192.168.0.1",
                                   "169.254.0.1",
                                   "100.64.0.1",
                                   "255.255.255.255",
                                   "::1",
                                   "::",
                                   "fe80::1",
                                   "fd00::1",
                                   "::ffff:10.0.0.1",
                                   "64:ff9b::7f00:1",
                                   "2002:7f00:1::"};
    const char *const PUBLIC[] = {"172.32.0.1", "100.128.0.1", "11.0.0.1", "2400::1", "64:ff9b::b00:1"};
    struct network host;
    for (size_t i = 0; i < COUNT_OF(PRIVATE); i++)
        assert_true(network_parse(PRIVATE[i], &host) && !ip_is_public(host.first));
    for (size_t i = 0; i < COUNT_OF(PUBLIC); i++)
        assert_true(network_parse(PUBLIC[i], &host) && ip_is_public(host.first));
    assert_false(network_parse("10.0.0.0/33", &host) || network_parse("10.0.0.0/", &host) ||
                 network_parse("x", &host));
}

RUN_TESTS(CASE(only_addresses_of_the_public_internet_are_public), CASE(times_are_read_with_their_offset),
          CASE(what_is_not_a_time_is_refused), CASE(any_time_survives_a_round_trip),
          CASE(ids_rise_and_survive_a_round_trip), CASE(base64url_survives_a_round_trip_at_every_length),
          CASE(hmac_follows_a_change_of_key), CASE(emitted_json_has_its_commas_and_escapes))
