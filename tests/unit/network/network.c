#include "snake/network/network.h"

#include "support/check.h"

/* The type, and then the bytes 0 to 31. */
#define KEY_START "AAAAC3NzaC1lZDI1NTE5AAAAIAABAgMEBQYHCAkKCwwNDg8QERITFBUWFxgZGhsc"
#define KEY KEY_START "HR4f"
#define NETWORK(ssid, secret) "network={\n\tssid=" ssid "\n\tscan_ssid=1\n\t" secret "\n}\n"
#define HEX_32 "0123456789abcdef0123456789ABCDEF"

static char output[1024];
static struct report report;

static const char *convert(void (*converter)(struct span, struct buffer *, struct report *),
                           const char *text)
{
    struct buffer out = BUFFER_OF(output);
    report = (struct report){0};
    converter(span_of(text), &out, &report);
    return output;
}

static void assert_refused(int line, const char *cause)
{
    assert_string_equal(output, "");
    assert_int_equal(report.count, 1);
    assert_int_equal(report.problems[0].line, line);
    assert_contains(report.problems[0].text, cause);
    assert_null(strstr(report.problems[0].text, "secret"));
}

/* The keys are from Python's hashlib.pbkdf2_hmac(); the one for IEEE is also in the standard. */
TEST(a_name_and_a_password_stay_as_they_were_typed)
{
    static const char *const CASES[][2] = {
        {"name = é #1\npassword = a #b ;c\"d\\n}\ncountry = gb # home",
         "country=GB\n" NETWORK(
             "c3a9202331", "psk=86f51857f42c4eebe7c0c37891ed3be9dd18dab1a40a6f8160459a228ea45818")},
        {"\xef\xbb\xbfSSID: “ a”\r\nPSK: \" 2345678” # mine\r\n",
         NETWORK("2061", "psk=a0dd3c6f431037f694074d21bfa8eebeecf4a2ace5bbceb0d91c45b96322b5f9")},
        {"name = a\npassword = #2345678",
         NETWORK("61", "psk=13ab0710f35e3b948016e7df3608d2690e38fb586ac214628598d5c5d12e08de")},
        {"name = IEEE\npassword = password",
         NETWORK("49454545",
                 "psk=f42c6fc52df0ebef9ebb4b90b38a5f902e83fe1b135a70e23aed762e9710a12e")},
        {"name = a\npassword =", NETWORK("61", "key_mgmt=NONE")},
        {"name = a\npassword = " HEX_32 HEX_32, NETWORK("61", "psk=" HEX_32 HEX_32)},
        {"#name = a\ncountry = US", ""},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        assert_string_equal(convert(wifi_convert, CASES[i][0]), CASES[i][1]);
        assert_int_equal(report.count, 0);
    }
}

TEST(a_mistake_keeps_wifi_off_and_gives_no_secret_away)
{
    static const struct {
        const char *text;
        int line;
        const char *cause;
    } CASES[] = {
        {"name = a\nmy secret", 2, "expected 'name"},
        {"name = a\nsecret: word", 2, "expected 'name"},
        {"name = a\npassword = secret", 2, "too short"},
        {"name = a\npassword = secret" HEX_32 HEX_32, 2, "too long"},
        {"name = a\npassword = secret\tword", 2, "invisible"},
        {"name = a\npassword = secret\xe9word", 2, "UTF-8"},
        {"name = a\n#password = secret word", 1, "add 'password"},
        {"#name = a\npassword = secret word", 2, "add 'name"},
        {"name = a\nname = b", 2, "line 1 has the name"},
        {"name = x" HEX_32 "\npassword =", 1, "at most 32 bytes"},
        {"country = UK", 1, "GB"},
        {"country = Spain", 1, "two letters"},
        {"{\\rtf1\\ansi\nname = a\\\n}", 0, "Make Plain Text"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        convert(wifi_convert, CASES[i].text);
        assert_refused(CASES[i].line, CASES[i].cause);
    }
}

TEST(a_public_key_is_taken_in_either_form)
{
    static const char *const FORMS[] = {
        "\xef\xbb\xbf# mine\r\nssh-ed25519 " KEY " me@desk\r\n",
        "---- BEGIN SSH2 PUBLIC KEY ----\r\nComment: \"a long\\\r\none\"\r\n" KEY_START
        "\r\nHR4f\r\n---- END SSH2 PUBLIC KEY ----",
    };
    for (int i = 0; i < COUNT_OF(FORMS); i++) {
        assert_string_equal(convert(ssh_keys_convert, FORMS[i]), "ssh-ed25519 " KEY "\n");
        assert_int_equal(report.count, 0);
    }
}

TEST(what_is_no_whole_public_key_is_refused)
{
    convert(ssh_keys_convert, "-----BEGIN OPENSSH PRIVATE KEY-----\nsecret\n");
    assert_refused(0, "private key");
    convert(ssh_keys_convert, "PuTTY-User-Key-File-3: ssh-ed25519\nsecret\n");
    assert_refused(0, "private key");
    convert(ssh_keys_convert, "\nssh-ed25519 " KEY_START);
    assert_refused(2, "cut short");
    convert(ssh_keys_convert, "ssh-ed25519 " KEY "AAAA");
    assert_refused(1, "damaged");
    convert(ssh_keys_convert, "from=\"secret\" ssh-ed25519 " KEY);
    assert_refused(1, "starts with its type");
    assert_string_equal(convert(ssh_keys_convert, "oops\nssh-ed25519 " KEY),
                        "ssh-ed25519 " KEY "\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_name_and_a_password_stay_as_they_were_typed),
        cmocka_unit_test(a_mistake_keeps_wifi_off_and_gives_no_secret_away),
        cmocka_unit_test(a_public_key_is_taken_in_either_form),
        cmocka_unit_test(what_is_no_whole_public_key_is_refused),
    };
    return cmocka_run_group_tests_name("network", tests, NULL, NULL);
}
