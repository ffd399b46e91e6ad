"""The script that PyInstaller turns into `dunewalk-cli`."""

import sys

from solvers.cli import main

sys.exit(main())
