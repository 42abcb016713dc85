#!/usr/bin/env python3
"""The least browser that WebKitWebDriver can drive. With --private, it stores nothing on disk.

WebKit's own MiniBrowser is always private when it is driven, so no draft could outlast it.
"""

import sys
from ctypes import CDLL, CFUNCTYPE, c_void_p

# GTK's and GObject's functions are found through it.
library = CDLL("libwebkit2gtk-4.1.so.0")
# C holds no reference to these.
handlers = []


def call(name, *arguments):
    function = library[name]
    function.restype = c_void_p
    return c_void_p(function(*arguments))


def connect(source, signal, handler, arguments=1):
    handlers.append(CFUNCTYPE(c_void_p, *[c_void_p] * arguments)(handler))
    call("g_signal_connect_data", source, signal, handlers[-1], None, None, 0)


def open_window(_session):
    kind = call("webkit_web_view_get_type")
    properties = (b"web-context", context, b"is-controlled-by-automation", True, None)
    view = call("g_object_new", kind, *properties)
    settings = call("webkit_web_view_get_settings", view)
    call("webkit_settings_set_enable_write_console_messages_to_stdout", settings, True)
    window = call("gtk_window_new", 0)
    connect(view, b"close", lambda _view: call("gtk_widget_destroy", window).value)
    call("gtk_container_add", window, view)
    call("gtk_widget_show_all", window)
    return view.value


def start_session(_context, address):
    session, about = c_void_p(address), call("webkit_application_info_new")
    call("webkit_application_info_set_name", about, b"webkit")
    version = [call(f"webkit_get_{part}_version") for part in ("major", "minor", "micro")]
    call("webkit_application_info_set_version", about, *version)
    call("webkit_automation_session_set_application_info", session, about)
    connect(session, b"create-web-view", open_window)
    connect(session, b"will-close", lambda _session: call("gtk_main_quit").value)


call("gtk_init", None, None)
context = call("webkit_web_context_new" + ("_ephemeral" if "--private" in sys.argv else ""))
call("webkit_web_context_set_automation_allowed", context, True)
connect(context, b"automation-started", start_session, arguments=2)
call("gtk_main")
