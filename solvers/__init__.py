"""Dunewalk's solvers: text in, plain values out, and no Qt.

The public face is the names in `__all__` here and in `solvers.desert`, `solvers.network` and
`solvers.ladder`. Every other module is internal.
"""

from solvers.control import Control, Progress
from solvers.errors import InputError, Stopped
from solvers.text.reading import Reading

__version__ = "1.0.0"
__all__ = ["Control", "InputError", "Progress", "Reading", "Stopped", "__version__"]
