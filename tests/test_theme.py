"""Adwaita without its unused rules looks the same as all of it."""
import pytest
from conftest import serve_desk
from desk import Program, until

GAME = ["", "t Right q", "ctrl+m", "ctrl+t", "ctrl+k", "alt+g p", "alt+c m", "alt+s", "ctrl+question", "alt+h a", "alt+c c"]
EDITOR = ["t", "F1", "ctrl+o"]
IN_THE_WINDOW = "", "t Right q", "alt+s", "alt+c c", "t"


def picture(desk):
    return desk.screen.root.get_image(0, 0, 1400, 900, 2, 0xFFFFFF).data


@pytest.fixture(scope="module")
def other_desk(tmp_path_factory):
    yield from serve_desk(tmp_path_factory)


@pytest.mark.parametrize("program, screens, dark", [("rolltrace", GAME, False), ("rolltrace", GAME[:3], True), ("rolltrace-editor", EDITOR, False)])
def test_every_pixel_is_as_with_the_whole_theme(launch, desk, other_desk, tmp_path, program, screens, dark):
    theme = tmp_path / ".themes/Whole/gtk-3.0/gtk.css"
    theme.parent.mkdir(parents=True)
    theme.write_text(f'@import url("resource:///org/gtk/libgtk/theme/Adwaita/gtk-contained{"-dark" * dark}.css");')
    # Each game has its own scores; the editors' file choosers must show one folder.
    lean = launch(program, "--data-dir", tmp_path / ".one", settings="gtk-cursor-blink=0", env={"GTK_THEME": "Adwaita" + ":dark" * dark})
    whole = Program(other_desk, program, ["--data-dir", tmp_path / (".two" if program == "rolltrace" else ".one")], tmp_path, env={"GTK_THEME": "Whole"})
    seen = set()

    def alike():
        first, second, again = picture(desk), picture(other_desk), picture(desk)
        return first == second == again and first not in seen and first

    try:
        for each in desk, other_desk:
            each.xdotool("mousemove", 0, 0)
        for keys in screens:
            for play in lean, whole:
                play.advance(2000)
                for key in keys.split():
                    play.key(key)
                if keys not in IN_THE_WINDOW:
                    until(lambda: len([window for window in play.root.children() if window.has("showing")]) > 1, "a dialog")
            seen.add(until(alike, f"the same picture after {keys!r}"))
            for play in lean, whole:
                play.advance(2000)
                play.key("Escape")
                play.wait_active()
    finally:
        whole.kill()
