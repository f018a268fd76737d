# SPDX-License-Identifier: GPL-3.0-or-later
"""A new user's home folder, and the environment of a program that they start."""

import os
import shutil
import subprocess
import tempfile
from pathlib import Path

from .options import Options

SOURCE_DIR = Path(__file__).resolve().parents[3]
BUILD_DIR = Path(os.environ.get("BOARDS_BUILD_DIR", SOURCE_DIR / "_build")).resolve()
# Locales and font caches take seconds to make, so all tests share them.
CACHE_DIR = BUILD_DIR / "tests" / "window" / "cache"

UNINSTALLED_ENV = {
    "GSETTINGS_SCHEMA_DIR": str(BUILD_DIR / "data"),
    "BOARDS_LOCALEDIR": str(BUILD_DIR / "po"),
    "BOARDS_PKGDATADIR": str(BUILD_DIR / "src" / "italian"),
}

# Loading an OpenGL driver takes long, and it leaks. GTK 4.8 and 4.22 each have their own switch.
DISPLAY_ENV = {
    "GDK_BACKEND": "x11",
    "GDK_DEBUG": "gl-disable",
    "GDK_DISABLE": "gl,vulkan",
    "GSK_RENDERER": "cairo",
    "ADW_DISABLE_PORTAL": "1",
}

LOCALES = {"en": "en_US", "eu": "eu_ES", "he": "he_IL", "it": "it_IT", "ro": "ro_RO"}

GTK_SETTINGS = """[Settings]
gtk-font-name=Cantarell 11
gtk-cursor-blink=false
gtk-print-backends=file
gtk-enable-animations={animations:d}
{header_bar}
"""
WINDOW_CONTROLS = "gtk-decoration-layout=:close"
NO_WINDOW_CONTROLS = """gtk-decoration-layout=:
gtk-titlebar-double-click=none
gtk-titlebar-right-click=none"""


def has_online() -> bool:
    return "#define HAVE_ONLINE 1" in (BUILD_DIR / "config.h").read_text()


def make_locale(language: str) -> dict[str, str]:
    """Returns the variables that choose a language, compiling its locale the first time."""
    if language == "C":
        return {"LANG": "C"}

    source = LOCALES.get(language, language)
    locale = CACHE_DIR / f"{source}.UTF-8"
    if not locale.exists():
        with tempfile.TemporaryDirectory(dir=CACHE_DIR) as scratch:
            draft = Path(scratch, locale.name)
            subprocess.run(["localedef", "-i", source, "-f", "UTF-8", draft], check=True)
            try:
                draft.rename(locale)
            except OSError:
                # Another test may have been quicker.
                if not locale.exists():
                    raise
    return {"LANG": locale.name, "LOCPATH": str(CACHE_DIR)}


class Home:
    def __init__(self) -> None:
        CACHE_DIR.mkdir(parents=True, exist_ok=True)
        self.path = Path(tempfile.mkdtemp(prefix="boards-home-"))
        self.config_dir = self.path / ".config"
        self.data_dir = self.path / ".local" / "share"
        self.speechd_socket = self.path / ".speechd.sock"
        (self.config_dir / "gtk-4.0").mkdir(parents=True)
        self.data_dir.mkdir(parents=True)

    def remove(self) -> None:
        shutil.rmtree(self.path, ignore_errors=True)

    def prepare(self, options: Options) -> dict[str, str]:
        """Writes the desktop's settings, and returns the whole environment for a program."""
        (self.config_dir / "gtk-4.0" / "settings.ini").write_text(
            GTK_SETTINGS.format(
                animations=not options.no_animations_because,
                header_bar=WINDOW_CONTROLS if options.window_controls else NO_WINDOW_CONTROLS,
            )
        )
        (self.path / ".Xdefaults").write_text(f"Xft.dpi: {round(96 * options.text_scale)}\n")
        return {
            **{name: value for name, value in os.environ.items() if name not in UNINSTALLED_ENV},
            **({} if options.command else UNINSTALLED_ENV),
            **DISPLAY_ENV,
            **make_locale(options.language),
            "HOME": str(self.path),
            "XDG_CACHE_HOME": str(CACHE_DIR),
            "XDG_CONFIG_HOME": str(self.config_dir),
            "XDG_DATA_HOME": str(self.data_dir),
            "XDG_STATE_HOME": str(self.path / ".local" / "state"),
            "GSETTINGS_BACKEND": "keyfile",
            "GIO_USE_VFS": "local",
            "SPEECHD_ADDRESS": f"unix_socket:{self.speechd_socket}",
            "GDK_SCALE": str(options.scale),
            # A sanitizer's report is judged from the log.
            "LSAN_OPTIONS": os.environ.get("LSAN_OPTIONS", "") + ":exitcode=0",
            "G_ENABLE_DIAGNOSTIC": "1",
            "ADW_DEBUG_COLOR_SCHEME": "prefer-dark" if options.dark else "default",
            "ADW_DEBUG_HIGH_CONTRAST": str(int(options.high_contrast)),
            **options.env,
        }
