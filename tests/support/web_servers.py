"""Debian's nginx and Apache as installed. Only their port and their folders are changed."""

import io
import os
import re
import shutil
import socket
import subprocess
import tempfile
import time
import zipfile
from pathlib import Path

from tests.support.ports import new_port

SYSTEM_FOLDERS = re.compile(r"/etc/(nginx|apache2)\b|/var/(www|log|run|lock)\b|/run(?=/nginx)")


class WebServer:
    def __init__(self, name):
        program = shutil.which(name, path=f"{os.environ['PATH']}:/usr/sbin")
        if not program:
            raise RuntimeError(f"Install Debian's {name}: sudo apt-get install {name}")
        # Not pytest's tmp_path, which the server's own user cannot read.
        self._folder = Path(tempfile.mkdtemp(prefix=f"tea-memory-{name}-"))
        self._folder.chmod(0o755)
        self.root = self._folder / "var/www/html"
        self._port = new_port()
        self.base = f"http://localhost:{self._port}/"
        for folder in ("www/html", f"log/{name}", f"run/{name}", f"lock/{name}"):
            (self._folder / "var" / folder).mkdir(parents=True)
        (self._folder / "run").mkdir()
        settings = self._copy_settings(name)
        if name == "nginx":
            command = [program, "-c", settings / "nginx.conf", "-e", "stderr", "-g", "daemon off;"]
        else:
            script = '. "$1/envvars" && exec "$0" -d "$1" -C "ServerName localhost" -DFOREGROUND'
            command = ["sh", "-c", script, program, settings]
        # Apache signals its whole process group when it stops.
        self._process = subprocess.Popen(command, start_new_session=True)
        self._wait_until_listening()

    def _copy_settings(self, name):
        settings = self._folder / "etc" / name
        shutil.copytree(f"/etc/{name}", settings)
        for path in settings.rglob("*"):
            if path.is_file():
                text = path.read_text("latin-1")
                text = SYSTEM_FOLDERS.sub(lambda match: f"{self._folder}{match[0]}", text)
                text = re.sub(r"(?m)^\s*listen \[::\]:80\b.*", "", text)
                text = re.sub(r"(?i)(listen) 80\b", rf"\1 127.0.0.1:{self._port}", text)
                path.write_text(text.replace("*:80>", f"*:{self._port}>"), "latin-1")
        return settings

    def _wait_until_listening(self):
        deadline = time.monotonic() + 20
        while self._process.poll() is None and time.monotonic() < deadline:
            with socket.socket() as probe:
                if probe.connect_ex(("127.0.0.1", self._port)) == 0:
                    return
            time.sleep(0.02)
        raise RuntimeError(f"{self._process.args} did not start")

    def upload(self, files):
        for path, data in files.items():
            (self.root / path).parent.mkdir(parents=True, exist_ok=True)
            (self.root / path).write_bytes(data)

    def unzip(self, data):
        """Each file gets its entry's date, as with any unzip program."""
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            for entry in archive.infolist():
                modified = time.mktime((*entry.date_time, 0, 0, -1))
                os.utime(archive.extract(entry, self.root), (modified, modified))

    def stop(self):
        self._process.terminate()
        self._process.wait()
        shutil.rmtree(self._folder, ignore_errors=True)
