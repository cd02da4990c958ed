"""The page's first screen takes few requests, one after the other."""

import re

from tests.support import ROOT

PAGE = ROOT / "src" / "zilla" / "page"


def test_the_style_sheets_come_as_one(connect, casino):
    sheet = connect(casino).get("/css/index.css").text
    assert "@import" not in sheet
    for part in (PAGE / "css").glob("*.css"):
        assert part.name == "index.css" or part.read_text("utf-8") in sheet, part.name


def test_the_page_names_the_tables_modules_and_not_those_of_other_pages(connect, casino):
    client = connect(casino)
    modules = re.findall(r'modulepreload" href="(.*?)"', client.get("/").text)
    assert {"js/main.js", "js/table/table-page.js", "js/table/felt.js"} <= set(modules)
    assert "js/pages/index.js" not in modules
    assert all(client.get(f"/{module}").status_code == 200 for module in modules)
