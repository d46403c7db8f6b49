"""The leaderboard page's server, on a folder that stands in for the game's."""

import http.client
import re
import socket
import subprocess

from kiosk import PROGRAM, TOP, KioskTest
from page_server import SERVER, free_port, start_server


class ServerTest(KioskTest):
    def setUp(self):
        super().setUp()
        self.port = free_port()
        self.publish("scores.json", '{"tables": 1}')
        self.publish("port", str(self.port))
        self.server = start_server(self, self.folder)

    def publish(self, name, text):
        self.write("draft", text).rename(self.folder / name)

    def connect(self):
        connection = http.client.HTTPConnection("127.0.0.1", self.port, timeout=60)
        self.addCleanup(connection.close)
        return connection

    def ask(self, path, method="GET", connection=None, **request):
        connection = connection or self.connect()
        connection.request(method, path, **request)
        response = connection.getresponse()
        return response.status, response.read(), response.headers

    def test_it_serves_the_page_and_all_that_the_page_names(self):
        page = TOP / "src/leaderboard/page"
        self.assertEqual(self.ask("/?from=poster")[:2], (200, (page / "index.html").read_bytes()))
        text = (page / "index.html").read_text() + (page / "page.css").read_text()
        names = set(re.findall(r'(?:src="|href="|url\()([^")]+)', text))
        self.assertEqual(names, {file.name for file in page.iterdir()} - {"index.html"}
                         | {"font.ttf"})
        for name in names - {"font.ttf"}:
            self.assertEqual(self.ask(f"/{name}")[:2], (200, (page / name).read_bytes()))
        self.assertEqual(self.ask("/font.ttf")[1][:4], b"\0\1\0\0")

    def test_every_answer_forbids_foreign_and_inline_content(self):
        for path in "/", "/scores.json", "/nothing":
            headers = self.ask(path)[2]
            self.assertRegex(headers["Content-Security-Policy"], "^default-src 'none'; ")
            self.assertNotRegex(headers["Content-Security-Policy"], r"unsafe|http|\*")
            self.assertEqual(headers["X-Content-Type-Options"], "nosniff")

    def test_no_other_file_can_be_read(self):
        for path in "/port", "/empty.conf", "/./scores.json", "/../port", "/%2e%2e/port", "//":
            self.assertEqual(self.ask(path)[:2], (404, b"Not Found"), path)

    def test_it_only_reads(self):
        for method in "POST", "PUT", "DELETE", "OPTIONS":
            self.assertEqual(self.ask("/scores.json", method)[0], 405)
        self.assertEqual(self.ask("/scores.json", "HEAD")[:2], (200, b""))
        self.assertEqual(self.ask("/scores.json")[:2], (200, b'{"tables": 1}'))

    def test_rubbish_is_refused_and_the_next_visitor_is_served(self):
        for request in b"\x16\x03\x01 \xff\r\n\r\n", b"GET /" + b"x" * 20000 + b" HTTP/1.1\r\n\r\n":
            with socket.create_connection(("127.0.0.1", self.port), 60) as visitor:
                visitor.sendall(request)
                try:
                    self.assertNotIn(b" 200 ", visitor.recv(20))
                except ConnectionResetError:
                    pass
            self.assertEqual(self.ask("/")[0], 200)

    def test_200_clients_stay_connected_and_fetch_only_what_is_new(self):
        clients = [self.connect() for _ in range(200)]
        (tag,) = {self.ask("/scores.json", connection=client)[2]["ETag"] for client in clients}
        sockets = [client.sock for client in clients]

        def answers():
            return {self.ask("/scores.json", connection=client, headers={"If-None-Match": tag})[:2]
                    for client in clients}

        self.assertEqual(answers(), {(304, b"")})
        self.publish("scores.json", '{"tables": 2}')
        self.assertEqual(answers(), {(200, b'{"tables": 2}')})
        self.assertNotIn(None, sockets)
        self.assertEqual([client.sock for client in clients], sockets)

    def test_one_address_cannot_take_every_connection(self):
        for _ in range(250):
            self.assertEqual(self.ask("/", "HEAD")[0], 200)
        self.assertRaises(ConnectionError, self.ask, "/")
        other = self.connect()
        other.source_address = "127.0.0.2", 0
        self.assertEqual(self.ask("/", connection=other)[0], 200)

    def test_turning_it_off_closes_the_port(self):
        visitor = self.connect()
        self.ask("/", connection=visitor)
        (self.folder / "port").unlink()
        self.assertEqual(self.server.wait(60), 0)
        self.assertEqual(visitor.sock.recv(1), b"")
        self.assertRaises(ConnectionRefusedError, self.ask, "/")

    def test_it_makes_way_for_another_port(self):
        self.publish("port", str(free_port()))
        self.assertEqual(self.server.wait(60), 0)

    def refusal(self):
        result = subprocess.run([SERVER, "--loopback", self.folder], capture_output=True,
                                text=True, timeout=60)
        self.assertEqual(result.returncode, 1)
        return result.stderr

    def test_a_port_that_is_taken_or_is_no_number_is_explained(self):
        self.assertRegex(self.refusal(), f"port {self.port}: Address already in use.*board.port")
        for text in "", "http", "65536", "-1", "1" * 100:
            self.publish("port", text)
            self.assertIn("cannot read a port's number", self.refusal())

    def test_the_game_does_not_load_the_http_library(self):
        self.assertIn("libmicrohttpd", subprocess.check_output(["ldd", SERVER], text=True))
        self.assertNotRegex(subprocess.check_output(["ldd", PROGRAM], text=True), "httpd|gnutls")
