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
        self._stream = pyte.ByteStream(self.screen)

    @property
    def lines(self):
        return [line.rstrip() for line in self.screen.display]

    @property
    def text(self):
        return "\n".join(self.lines)

    @property
    def cursor_line(self):
        return self.lines[self.screen.cursor.y]

    def press(self, keys):
        self.child.send(keys)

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
