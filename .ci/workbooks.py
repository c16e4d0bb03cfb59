"""Opens each workbook that bowl-card writes with a reader that is not ours, and compares it with the CSV."""
import csv
import io
import subprocess

import openpyxl

GAMES = b"Name,Team,Marks\n=1+1,#REF,-/ 9- (8)1 X X X X X X 1/2\nZo\xc3\xab,@home,X 72\n"


def run(*words):
    return subprocess.run(["node", "bin/bowl-card.js", *words], input=GAMES, capture_output=True).stdout


for words in (
    ["-", "data/season"],
    ["-", "--report", "frames"],
    ["standings", "-", "data/season"],
    ["league", "data/league", "--report", "matches"],
    ["grade", "--submissions", "data/season", "true"],
):
    tab = openpyxl.load_workbook(io.BytesIO(run(*words, "--format", "xlsx"))).active
    expected = list(csv.reader(io.StringIO(run(*words, "--format", "csv").decode())))
    assert tab.freeze_panes == "A2" and tab["A1"].font.b and not tab["A2"].font.b, words
    assert len(expected) == tab.max_row > 1, words
    for texts, cells in zip(expected, tab.iter_rows()):
        for heading, text, cell in zip(expected[0], texts, cells, strict=True):
            is_number = text.removeprefix("-").replace(".", "").isdigit() and heading != "marks"
            wanted = float(text) if is_number else text.removeprefix("'") or None
            assert cell.value == wanted and cell.data_type in "ns", (words, cell.coordinate, cell.value, text)
league = openpyxl.load_workbook(io.BytesIO(run("league", "data/league", "--format", "xlsx")))
assert league.sheetnames == ["Teams", "Matches", "Next week", "Highs", "Players"]
assert all(tab.freeze_panes == "A2" and tab["A1"].font.b and tab.max_row > 1 for tab in league)
print("openpyxl reads the workbooks.")
