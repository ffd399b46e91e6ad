"""The script that PyInstaller turns into `dunewalk`."""

import sys

from gui import main

sys.exit(main())
