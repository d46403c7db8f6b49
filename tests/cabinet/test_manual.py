"""The lines that the manual has an owner type on a running cabinet."""

import re
import shutil

from controllers import XBOX
from harness import FOLDER, TOP, CabinetTest, cabinet


class Manual(CabinetTest):
    def test_slow_each_line_succeeds(self):
        cabinet.plug(XBOX)
        pages = "".join((TOP / f"docs/{name}.md").read_text()
                        for name in ("trouble", "settings", "service"))
        lines = re.findall(r"^    (?:sudo )?((?:snake-kiosk (?!run)|systemctl|journalctl).*)",
                           pages, re.MULTILINE)
        self.assertGreater(len(lines), 8)
        shutil.copy(TOP / "tests/replays/classic.replay", FOLDER / "swap/12.replay")
        cabinet.sh("set -ex; cd /tmp; cp /swap/12.replay .\n" + "\n".join(lines))
        self.assertIn("scene", cabinet.status())
