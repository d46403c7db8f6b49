"""`books`: the counts in a state folder."""

import json

from kiosk import KioskTest, sealed

BOOKS = sealed("books", "coins 12", "seconds 3725", "boots 3", "unclean_stops 1",
               "plays classic 4", "plays co-op 1", "lasted_from 15 2", "lasted_from 600 3")


class Books(KioskTest):
    def test_the_counts(self):
        self.write("state/books", BOOKS)
        self.write("state/credits", sealed("credits", "credits 2"))
        books = json.loads(self.succeeds("books", "--json"))
        expected = {"total_plays": 5, "coins": 12, "credits": 2, "boots": 3, "unclean_stops": 1}
        self.assertEqual({key: books[key] for key in expected}, expected)
        self.assertEqual(books["plays"]["classic"], 4)
        self.assertEqual(books["durations"][-1], {"from": 600, "below": None, "plays": 3})
        self.assertRegex(self.succeeds("books"),
                         r"(?s)Play time +1:02:05\nAverage game +0:12:25\n.*15 to 29 s +2\n")

    def test_a_new_cabinet_has_empty_books(self):
        self.assertRegex(self.succeeds("books"), r"^Plays +0\n")

    def test_damaged_books_are_not_shown_as_empty(self):
        self.write("state/books", BOOKS.replace("12", "13"))
        self.fails(1, "checksum", "books")


class Takings(KioskTest):
    def books(self):
        return json.loads(self.succeeds("books", "--json"))

    def test_what_release_1_0_0_counted_is_the_first_collection(self):
        self.write("state/books", BOOKS)
        self.write("state/credits", sealed("credits", "credits 2", "coins 1"))
        self.assertIn("Collection 1: 12 coins.", self.succeeds("books", "--collect"))
        books = self.books()
        takings = books["takings"]
        self.assertEqual((books["coins"], books["credits"]), (12, 2))
        self.assertEqual(takings["uncollected"], {"coins": 0, "money": []})
        self.assertEqual([(c["number"], c["coins"]) for c in takings["collections"]], [(1, 12)])
        self.succeeds("books", "--clear-credits")
        self.assertEqual(self.books()["credits"], 0)

    def test_money_outlasts_a_save(self):
        self.write("state/books", sealed(
            "books", "coins 7", 'money all 3 1.50 "€"', 'money all 2 50000000000 "₩"',
            "uncollected 3", 'money uncollected 3 1.50 "€"', "collection 4 20270131 2",
            'money 4 2 1000 "₩"', "collection 3 0 2", version=2))
        self.succeeds("books", "--collect")
        self.assertRegex(self.succeeds("books"),
                         r"all time +€1.50 \+ ₩50000000000 \+ 2 coins\n  collection 5 .* €1.50\n"
                         r"  collection 4 2027-01-31 +₩1000\n  collection 3 +2 coins\n")
        collections = self.books()["takings"]["collections"]
        self.assertEqual(collections[0]["money"], [{"currency": "€", "amount": 1.5, "coins": 3}])
        self.assertEqual([c["date"] for c in collections[1:]], ["2027-01-31", None])

    def test_forgetting_the_switches(self):
        path = self.write("state/coin-switches", sealed("coin-switches", "slot 1 1 296 a:b:c usb"))
        self.fails(2, "no other flag", "books", "--forget-switches", "--collect")
        self.succeeds("books", "--forget-switches")
        self.assertNotIn("slot", path.read_text())

    def test_a_coins_value_is_an_amount_that_cannot_be_misread(self):
        self.assertIn("'0.50'", self.succeeds("config", "set", "coins.value", "0,5"))
        self.assertEqual(json.loads(self.succeeds("config", "--json"))["coins"]["value"], 0.5)
        for text in "1,000", "0", "€1", "1.2.3", "9" * 30:
            result = self.kiosk("config", "set", "coins.value", text)
            self.assertNotEqual(result.returncode, 0)
            self.assertIn("an amount from 0.01", result.stderr)
