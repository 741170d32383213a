"""`python -m trainstep`."""

from trainstep.cli import main

raise SystemExit(main())
