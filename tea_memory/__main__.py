from tea_memory.cli import main

raise SystemExit(main())
