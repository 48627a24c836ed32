"""The manual's examples run, and what it names exists."""

import re
import subprocess

import pytest
from harness import BUILD, ROOT, scratch_folder
from test_demo import demo

PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")])
each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)

# By how a block starts.
NOT_RUN = {
    "make run": "it starts the demo that the other blocks run against, and then these tests",
    "make deb": "it installs a system service; tests/ops covers the package",
    "pg_restore": "it needs an installed and stopped shop; tests/faults restores a dump",
}

FENCE = re.compile(r"^```(\w*)\n(.*?)^```$", re.M | re.S)


def blocks(page, language):
    return [text for tag, text in FENCE.findall(page.read_text()) if tag == language]


def prose(page):
    return FENCE.sub("", page.read_text())


def settings_in(source):
    """Each key of a table of settings, with its default or an empty text."""
    rows = re.findall(r"\{(?:SETTING|LIST)\((\w+)\)([^}]*)\}", (ROOT / source).read_text())
    return {key: "".join(re.findall(r'\.fallback = "(.*?)"', rest)) for key, rest in rows}


def documented_settings(heading):
    """Each key in the tables under a heading, with its cell for the default."""
    section = (ROOT / "docs/configuration.md").read_text().split(f"\n## {heading}\n")[1].split("\n## ")[0]
    rows = re.findall(r"^\| (`.*?) \| (.*?) \|", section, re.M)
    return {key: default for keys, default in rows for key in re.findall(r"`(\w+)`", keys)}


def anchors(page):
    return {re.sub(r"[^\w -]", "", title).lower().replace(" ", "-") for title in re.findall(r"^#+ (.*)", prose(page), re.M)}


def test_the_shell_examples_print_what_they_say():
    """A page's blocks share one shell, as they do for its reader."""
    with scratch_folder() as folder:
        (folder / "build").symlink_to(BUILD)
        with demo(folder):
            for page in PAGES:
                script = "".join(block for block in blocks(page, "sh") if not block.startswith(tuple(NOT_RUN)))
                shell = subprocess.run(["bash", "-euo", "pipefail", "-c", ". .run/env\n" + script], cwd=folder, text=True,
                                       capture_output=True)
                assert shell.returncode == 0, f"{page.name}: {shell.stderr}"
                assert shell.stdout.splitlines() == re.findall(r"# => (.*)", script), page.name


def test_no_example_escapes_by_a_stale_excuse_or_another_tag():
    fences = [fence for page in PAGES for fence in FENCE.findall(page.read_text())]
    assert {tag for tag, _ in fences} <= {"", "sh", "ini", "json", "c", "sql"}
    assert {start for start in NOT_RUN for _, text in fences if text.startswith(start)} == set(NOT_RUN)


def test_the_ini_examples_name_settings():
    lines = [line for page in PAGES for block in blocks(page, "ini") for line in block.splitlines() if line[0] not in "#["]
    keys = {re.fullmatch(r"(?:LoadCredential=)?(\w+?)(?:_file)?(?: = |:)\S.*", line)[1] for line in lines}
    assert keys and keys <= settings_in("src/core/config_table.c").keys()


def test_every_setting_is_documented_with_its_default():
    settings, documented = settings_in("src/core/config_table.c"), documented_settings("Settings")
    assert documented.keys() == settings.keys()
    for key, default in settings.items():
        assert documented[key] in ([f"`{default}`"] if default else ["required", "none", "`false`"]), key


def test_every_live_setting_is_documented():
    assert documented_settings("Live settings").keys() == settings_in("src/settings/table.c").keys()


@each_page
def test_links_lead_somewhere(page):
    for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose(page)):
        target = page.parent / path if path else page
        assert target.exists() and (not anchor or anchor in anchors(target)), f"{path}#{anchor}"


@each_page
def test_the_files_and_make_targets_that_are_named_exist(page):
    for path in re.findall(r"`((?:src|include|sql|tests|scripts|web|config|packaging)/[\w./-]*)`", prose(page)):
        assert (ROOT / path).exists(), path
    makefiles = "".join(file.read_text() for file in [ROOT / "Makefile", *ROOT.glob("make/*.mk")])
    for target in re.findall(r"(?:`|^)make ([a-z-]+)(?=`| +#|$)", page.read_text(), re.M):
        assert re.search(f"^{target}:", makefiles, re.M), target


def test_the_readme_lists_every_page():
    readme = (ROOT / "README.md").read_text()
    assert [page.name for page in ROOT.glob("docs/*.md") if f"(docs/{page.name})" not in readme] == []
