"""A real pseudo-terminal, and the screen that a person would see on it."""

import os
import time

import pexpect
import pyte

PATIENCE = 30  # seconds; only a failing test waits this long


class Terminal:
    def __init__(self, argv, columns=80, rows=24, **environment):
        self.child = pexpect.spawn(
            argv[0],
            [str(word) for word in argv[1:]],
            dimensions=(rows, columns),
            env=os.environ | {"PYTHONUTF8": "1"} | environment,
        )
        self.child.delaybeforesend = None
        self.screen = pyte.Screen(columns, rows)
        # The prompt asks where the cursor is before it draws its toolbar.
        self.screen.write_process_input = self.child.send
        self.output = b""
        self._lines = None, []
        self._stream = pyte.ByteStream(self.screen)

    @property
    def lines(self):
        if self._lines[0] != (state := (len(self.output), self.screen.lines)):
            self._lines = state, [line.rstrip() for line in self.screen.display]
        return self._lines[1]

    @property
    def text(self):
        return "\n".join(self.lines)

    @property
    def cursor_line(self):
        return self.lines[self.screen.cursor.y]

    def press(self, keys):
        self.child.send(keys)

    def click(self, x, y, drop_at=None):
        x2, y2 = drop_at or (x, y)
        self.press(f"\x1b[<0;{x + 1};{y + 1}M\x1b[<0;{x2 + 1};{y2 + 1}m")

    def resize(self, columns, rows):
        self.screen.resize(rows, columns)
        self.child.setwinsize(rows, columns)

    def enter(self, line, *, expect):
        self.press(f"{line}\r")
        self.await_prompt(expect)

    def await_prompt(self, text="", typed=""):
        """Wait until `text` is on the screen, and the prompt holds just what is `typed`."""
        self.wait(lambda: text in self.text and self.cursor_line == f"> {typed}".rstrip())

    def await_text(self, text):
        self.wait(lambda: text in self.text)

    def wait(self, condition):
        deadline = time.monotonic() + PATIENCE
        while not condition():
            assert self._read() and time.monotonic() < deadline, self.text

    def exit_code(self):
        self.child.expect(pexpect.EOF, timeout=PATIENCE)
        self._take(self.child.before)
        self.echoes = self.child.getecho()
        self.child.close()
        return self.child.exitstatus

    def _read(self):
        """Take in what has been written. False once the program has gone."""
        try:
            self._take(self.child.read_nonblocking(65536, timeout=0.05))
        except pexpect.TIMEOUT:
            pass
        except pexpect.EOF:
            return False
        return True

    def _take(self, data):
        self.output += data
        self._stream.feed(data)
