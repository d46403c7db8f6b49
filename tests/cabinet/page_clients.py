"""Runs inside the cabinet: so many clients follow the leaderboard as its page does, each on a
connection of its own, until every one has seen a score. Usage: page_clients.py COUNT"""

import http.client
import json
import sys
import time


def ask(client: http.client.HTTPConnection, tag: str) -> http.client.HTTPResponse:
    client.request("GET", "/scores.json", headers={"If-None-Match": tag})
    return client.getresponse()


def main() -> None:
    count = int(sys.argv[1])
    waiting = {http.client.HTTPConnection("127.0.0.1", 8080, timeout=60): "" for _ in range(count)}
    seen: list[int] = []
    requests = 0
    while waiting:
        for client, tag in list(waiting.items()):
            try:
                response = ask(client, tag)
            except ConnectionError:  # it was idle for too long, and a browser would try again
                client.close()
                response = ask(client, tag)
            body = response.read()
            assert response.status in (200, 304), response.status
            waiting[client] = response.headers["ETag"]
            if body and (entries := json.loads(body)["tables"][0]["entries"]):
                seen.append(entries[0]["score"])
                del waiting[client]
            requests += 1
        if requests == count:
            print("following", flush=True)
        time.sleep(1)
    print(json.dumps({"seen": seen, "requests": requests}))


main()
