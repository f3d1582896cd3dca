import io
import stat
import zipfile

import pytest

from branchwise.formats.adrs import files as adr_files
from branchwise.formats.adrs.writer import zipped
from branchwise.formats.documents import BadDocument


def read_paths(files):
    return [file.path for file in files if not file.cause]


def faults(files):
    return {file.path: file.cause for file in files if file.is_fault}


def test_a_folder_and_its_zip_give_the_same(tmp_path):
    files = {"a/0001-é.md": b"# A", "a/tree.png": b"x", "node_modules/b/0001-b.md": b"# B"}
    for name, content in files.items():
        (tmp_path / "log" / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / "log" / name).write_bytes(content)
    (tmp_path / "log.zip").write_bytes(zipped(files))
    found = adr_files.from_path(tmp_path / "log")
    assert found == adr_files.from_path(tmp_path / "log.zip")
    assert [file.path for file in found] == ["a/0001-é.md", "a/tree.png", "node_modules"]
    assert read_paths(adr_files.from_path(tmp_path / "log/a/0001-é.md")) == ["0001-é.md"]


def test_links_are_not_followed(tmp_path):
    (tmp_path / "private.md").write_text("# Private")
    (tmp_path / "log").mkdir()
    (tmp_path / "log/0001-a.md").symlink_to(tmp_path / "private.md")
    (tmp_path / "log/loop").symlink_to(tmp_path)
    files = adr_files.from_path(tmp_path / "log")
    assert read_paths(files) == []
    assert "link" in faults(files)["0001-a.md"]


def test_unsafe_members_are_named_and_the_rest_is_read():
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name in ("../a.md", "/b.md", "C:\\c.md", "__MACOSX/._d.md", "adr\\0001-e.md"):
            archive.writestr(name, "# Text")
        link = zipfile.ZipInfo("link.md")
        link.external_attr = stat.S_IFLNK << 16
        archive.writestr(link, "elsewhere")
        archive.writestr("large.md", b" " * (adr_files.LARGEST_FILE + 1), zipfile.ZIP_DEFLATED)
        archive.writestr("damaged.md", "# Whole")
    files = adr_files.from_uploads([("log.zip", buffer.getvalue().replace(b"Whole", b"Holed"))])
    assert read_paths(files) == ["adr/0001-e.md"]
    assert set(faults(files)) == {
        "../a.md",
        "/b.md",
        "C:/c.md",
        "link.md",
        "large.md",
        "damaged.md",
    }


@pytest.mark.parametrize(("limit", "cause"), [("MOST_FILES", "files"), ("LARGEST_TOTAL", "MB")])
def test_an_archive_over_a_limit_is_refused(monkeypatch, limit, cause):
    monkeypatch.setattr(adr_files, limit, 2)
    archive = zipped({f"{number}.md": b"#" for number in range(3)})
    with pytest.raises(BadDocument, match=cause):
        adr_files.from_uploads([("log.zip", archive)])


def test_an_input_that_cannot_be_read_says_why(tmp_path):
    with pytest.raises(BadDocument, match="No such file"):
        adr_files.from_path(tmp_path / "gone")
    with pytest.raises(BadDocument, match="no files"):
        adr_files.from_path(tmp_path)
    with pytest.raises(BadDocument, match="damaged"):
        adr_files.from_uploads([("log.zip", b"PK")])


def test_a_damaged_zip_does_not_cost_the_other_uploads():
    files = adr_files.from_uploads([("log.zip", b"PK"), ("0001-a.md", b"# A")])
    assert (read_paths(files), list(faults(files))) == (["0001-a.md"], ["log.zip"])


def test_uploads_of_one_name_are_all_kept():
    files = adr_files.from_uploads([("index.md", b"# A"), ("index.md", b"# B")])
    assert sorted(file.content for file in files) == [b"# A", b"# B"]


@pytest.mark.parametrize(
    ("pointer", "content", "count"),
    [
        (".adr-dir", b"log\n", 1),
        (".log4brains.yml", b"project:\n  adrFolder: ./log\n", 1),
        (".adr-dir", b"moved\n", 2),
    ],
)
def test_a_repository_may_name_its_folder(pointer, content, count):
    files = {f"shop/{pointer}": content, "shop/log/1-a.md": b"# A", "shop/tests/1-b.md": b"# B"}
    found = read_paths(adr_files.from_uploads([("shop.zip", zipped(files))]))
    assert found == ["shop/log/1-a.md", "shop/tests/1-b.md"][:count]
