"""Opens a page in WebKitGTK on a lasting profile, prints what a script reports, and quits.

WebDriver's profile never lasts, so this uses Debian's python3-gi, and runs under Debian's Python.
Usage: webkit_visit.py PROFILE URL SCRIPT. The script runs in every frame, and calls `report`.
"""

import sys
from pathlib import Path

import gi

gi.require_version("Gtk", "3.0")
gi.require_version("WebKit2", "4.1")
from gi.repository import GLib, Gtk, WebKit2  # noqa: E402

TIMEOUT_SECONDS = 120
REPORT = "const report = (value) => webkit.messageHandlers.report.postMessage(value);"
profile, url, script_file = sys.argv[1:]


def on_report(_, message):
    print(message.get_js_value().to_json(0), flush=True)
    view.destroy()  # Closing the page makes WebKit write its storage out.
    storage.fetch(WebKit2.WebsiteDataTypes.LOCAL_STORAGE, None, lambda *_: Gtk.main_quit())


scripts = WebKit2.UserContentManager()
scripts.register_script_message_handler("report")
scripts.connect("script-message-received::report", on_report)
scripts.add_script(
    WebKit2.UserScript(
        REPORT + Path(script_file).read_text(),
        WebKit2.UserContentInjectedFrames.ALL_FRAMES,
        WebKit2.UserScriptInjectionTime.START,
    )
)
storage = WebKit2.WebsiteDataManager(base_data_directory=profile, base_cache_directory=profile)
context = WebKit2.WebContext.new_with_website_data_manager(storage)
view = WebKit2.WebView(web_context=context, user_content_manager=scripts)
window = Gtk.Window(default_width=1000, default_height=800)
window.add(view)
window.show_all()
view.load_uri(url)
GLib.timeout_add_seconds(TIMEOUT_SECONDS, Gtk.main_quit)
Gtk.main()
