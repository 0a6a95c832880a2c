"""`python -m gobang_qt` opens the window."""

from gobang_qt.app import main

raise SystemExit(main())
