import subprocess
import sys

START = """
import sys
import branchwise.asgi
from django.urls import reverse

print(reverse("tokens"), [each for each in ("ninja", "pydantic") if each in sys.modules])
"""


def test_no_process_loads_the_api_for_starting_or_for_writing_a_link():
    started = subprocess.run([sys.executable, "-c", START], capture_output=True, text=True)
    assert started.stdout == "/accounts/tokens/ []\n", started.stderr
