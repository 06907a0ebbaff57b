from kbp.cli import main

raise SystemExit(main())
