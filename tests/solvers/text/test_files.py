import subprocess
import sys

import pytest

from solvers.text.files import replacing


@pytest.mark.parametrize(("name", "said"), [("", "is a folder"), ("gone.txt", "There is no file")])
def test_what_is_no_file_gets_a_plain_message(cli, tmp_path, name, said):
    run = cli("ladder", tmp_path / name)
    assert run.status == 2
    assert said in run.err


def test_replacing_keeps_links_and_permissions(tmp_path):
    real, link = tmp_path / "real.txt", tmp_path / "link.txt"
    real.write_text("old")
    real.chmod(0o640)
    link.symlink_to(real)
    with replacing(link) as file:
        file.write(b"new")
    assert (link.is_symlink(), real.read_text(), real.stat().st_mode & 0o777) == (
        True,
        "new",
        0o640,
    )


TOO_MUCH = {
    "rows": ("desert", lambda: "S.E\n" + "...\n" * 5_000_000, "1,000 × 1,000"),
    "instructions": ("network", lambda: "L" * 100_001 + "\nAAA = (AAA, AAA)\n", "100,000"),
    "nodes": (
        "network",
        lambda: "L\n" + "".join(f"N{n} = (N0, N0)\n" for n in range(1_000_001)),
        "1,000,000",
    ),
    "words": ("ladder", lambda: "ab\n" * 5_000_001, "5,000,000"),
    "letters": ("ladder", lambda: "a" * 101, "100"),
    "bytes": ("ladder", None, "200 MB"),
}


@pytest.mark.skipif(sys.platform != "linux", reason="needs a cap on address space")
@pytest.mark.parametrize("what", TOO_MUCH)
def test_past_a_limit_the_refusal_names_it_under_a_4_gb_cap(what, tmp_path):
    import resource

    puzzle, make, limit = TOO_MUCH[what]
    with (tmp_path / "large.txt").open("w") as file:
        file.write(make()) if make else file.truncate(200_000_001)
    run = subprocess.run(
        [sys.executable, "-m", "solvers.cli", puzzle, file.name],
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_AS, (4 * 10**9, 4 * 10**9)),
        capture_output=True,
        text=True,
    )
    assert (run.returncode, run.stdout) == (2, "")
    assert limit in run.stderr
