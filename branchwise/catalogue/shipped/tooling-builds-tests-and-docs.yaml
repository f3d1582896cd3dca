- topic: JavaScript package manager
  type: technology_selection
  asks:
    - Which package manager should our JavaScript projects use?
    - Installing node_modules is slow and differs between machines, so what should install it?
    - Standardise on npm, pnpm or Yarn
    - Which tool should own the lockfile for our Node.js dependencies?
    - The repo has both package-lock.json and yarn.lock, and they disagree. Which should we keep?
    - Laptops are filling up with gigabytes of duplicate node_modules folders. What would save the space?
    - Code imports packages missing from package.json and only works through hoisting. What would be stricter?
    - npm ci takes six minutes of every pipeline run. Is there something faster?
    - We are stuck on Yarn 1, and npm install only works with --legacy-peer-deps. What should we install with?
  criteria:
    Speed: How quick and economical with disk space are installs?
    Strictness: How well does it prevent undeclared or unexpected dependencies?
    Compatibility: How reliably does it work with our tools and hosts?
    Workspaces: How well does it manage many packages in one repository?
  options:
    - name: pnpm
      what: A package manager that links dependencies from one shared store into a strict layout.
      fits: A monorepo needs fast installs and should catch undeclared imports.
      misfits: Some tools or deployment targets cannot follow symbolic links.
      licence: open-source
      needs: [Node.js]
      can: [workspaces, strict dependencies, shared store]
    - name: npm
      what: The package manager that comes with Node.js and installs a flattened tree.
      fits: The project wants no extra tool and the broadest compatibility.
      misfits: A large workspace suffers from slow installs and undeclared imports.
      vendor: GitHub
      licence: open-source
      needs: [Node.js]
      can: [workspaces, bundled with Node.js]
    - name: Yarn
      aliases: [Yarn Berry, Yarn Classic, Yarn PnP]
      what: A package manager with plugins, workspace constraints and an optional mode without node_modules.
      fits: The team already uses it, or wants an offline cache and rules across workspaces.
      misfits: Its Plug'n'Play mode upsets tools, and moving from its classic line takes work.
      licence: open-source
      needs: [Node.js]
      can: [workspaces, offline cache, constraints]
    - name: Bun
      aliases: [bun install]
      what: A very fast installer that is part of the Bun runtime and also serves Node.js projects.
      fits: Install time matters most, or Bun already runs the code.
      misfits: The team needs long-proven behaviour and support from every surrounding tool.
      licence: open-source
      can: [workspaces, fast installs]
  must_haves:
    - says:
        - Importing an undeclared dependency must fail
        - Phantom dependencies must be prevented
        - We cannot let a package use a library that is missing from its own package.json
        - Each workspace may see only the dependencies that it lists
      cues: [undeclared, phantom, strict, ghost dependenc, package.json]
      fails: [npm]
      depends: [Yarn, Bun]
    - says:
        - It must come bundled with Node.js
        - Contributors must not have to install another tool
        - We may not install anything on build agents beyond the stock Node.js distribution
        - Contributors must be able to start with only what the Node.js installer provides
      cues: [bundled, another tool, extra tool, ships with, stock Node, Corepack, Node.js installer]
      fails: [pnpm, Yarn, Bun]
    - says:
        - It must produce a flat node_modules without symlinks
        - Our tools need hoisted dependencies
        - Our deployment target cannot follow symlinks in node_modules
        - Our bundler expects every package as a real directory at the top of node_modules
      cues: [symlink, symbolic, hoist, flat]
      depends: [pnpm, Yarn, Bun]
    - says:
        - Packages must be stored once on disk and shared between projects
        - We cannot afford a full copy of node_modules for every checkout
        - Developer machines and build agents are short of disk space
      cues: [disk, stored once, full copy, content-addressable]
      fails: [npm]
      depends: [Yarn]
    - says:
        - Node.js must be the only JavaScript runtime installed
        - Security has refused to approve a second JavaScript runtime
        - All our build tooling has to run on Node.js LTS
      cues: [runtime, Node.js LTS, Node LTS]
      fails: [Bun]

- topic: Python packaging and dependencies
  type: technology_selection
  asks:
    - Which tool should manage our Python dependencies and virtual environments?
    - Everyone ends up with different versions of Python libraries, so how do we pin them?
    - Replace requirements.txt with a Python project manager
    - Should we use uv, Poetry or pip to lock and publish packages?
    - An unpinned library updated overnight and pip install gave us a broken deployment. How do we get repeatable installs?
    - New starters lose a day to pyenv, virtualenv and the wrong interpreter version. What would make this one command?
    - Our pip freeze output mixes dev tools with real requirements, and nobody knows what can go. What should manage it?
    - Getting NumPy, GDAL and CUDA to install together works on only one laptop. What should set up the environment?
    - We juggle setup.py, a Pipfile and twine to release a wheel, and locking takes ages. What should we use?
  criteria:
    Reproducibility: How reliably does every machine get the same environment?
    Speed: How quickly does it resolve and install?
    Coverage: How much of the workflow from interpreter to publishing does it handle?
    Maturity: How well established is it among our tools and colleagues?
  options:
    - name: uv
      aliases: [Astral uv]
      what: A fast single tool that manages interpreters, environments, lockfiles and publishing.
      fits: The team wants quick, reproducible installs with standard project metadata.
      misfits: The project needs non-Python libraries from conda, or avoids tools steered by one company.
      vendor: Astral
      licence: open-source
      can: [cross-platform lockfile, interpreter management, workspaces, publishing]
    - name: Poetry
      what: An established project manager that resolves, locks, builds and publishes.
      fits: The team already knows it and wants one proven workflow.
      misfits: Resolution is slow on large dependency sets, or a monorepo needs workspaces.
      licence: open-source
      needs: [Python]
      can: [cross-platform lockfile, dependency groups, publishing]
    - name: pip with requirements files
      aliases: [pip, requirements.txt, pip-tools, venv]
      what: Python's standard installer reads lists of requirements, optionally compiled to exact pins.
      fits: The project is simple and should work wherever Python does.
      misfits: One lockfile must cover several platforms, or environments should be managed automatically.
      licence: open-source
      needs: [Python]
      can: [universal support, hash checking]
    - name: Conda or Pixi
      aliases: [Conda, Pixi, Mamba, Anaconda, Miniforge]
      what: Environment managers that install Python together with compiled libraries and other languages.
      fits: Scientific work depends on native libraries such as GDAL or CUDA toolkits.
      misfits: Everything is available as wheels, so a second package ecosystem only adds weight.
      can: [native libraries, interpreter management]
    - name: PDM or Hatch
      aliases: [PDM, Hatch]
      what: Community project managers that follow packaging standards closely.
      fits: A library needs flexible builds and environments with standard metadata.
      misfits: The team wants the fastest installs or the most widely known workflow.
      licence: open-source
      needs: [Python]
      can: [publishing, build plugins, scripts]
    - name: Pipenv
      aliases: [Pipfile]
      what: A tool that combines a virtual environment with a lockfile for applications.
      fits: An existing application already uses it without trouble.
      misfits: The project publishes libraries or needs quick locking.
      licence: open-source
      needs: [Python]
      can: [lockfile, hash checking]
  must_haves:
    - says:
        - One lockfile must pin every dependency on all platforms
        - Installs must be reproducible from a lockfile
        - We cannot have Mac laptops and Linux servers resolving different package versions
        - Every install must get exactly the same transitive versions on every operating system
      cues: [lockfile, lock file, reproducible, deterministic, transitive, same versions]
      depends: [pip with requirements files, Conda or Pixi, PDM or Hatch, Pipenv]
    - says:
        - It must install non-Python system libraries
        - We need conda packages such as GDAL
        - We cannot rely on apt or Homebrew for the C libraries and compilers that we need
        - The environment has to include R, the CUDA toolkit and other binaries that are not on PyPI
      cues: [non-Python, system libraries, native libraries, conda packages, GDAL, C libraries, CUDA toolkit, compilers]
      fails: [uv, Poetry, pip with requirements files, PDM or Hatch, Pipenv]
    - says:
        - It must build and publish packages
        - The same tool must upload wheels to PyPI
        - We cannot add a separate tool just to release our libraries to PyPI
        - We ship libraries to an internal package index with the same tool
      cues: [publish, wheels, upload, package index, to PyPI, sdist]
      fails: [pip with requirements files, Pipenv]
      depends: [Conda or Pixi]
    - says:
        - It must install the Python interpreter itself
        - It must manage several Python versions
        - We cannot count on the right Python being present on the machine
        - The tool has to fetch and pin the Python release for each project
      cues: [interpreter, Python versions, pyenv, right Python, Python release]
      fails: [pip with requirements files]
      depends: [Poetry, Pipenv]
    - says:
        - Only tools that ship with Python may be used
        - We may not install an extra package manager on the locked-down servers
        - Builds have to work with nothing but the stock Python image
      cues: [ship with Python, ships with Python, stock Python, extra package manager, locked-down]
      fails: [uv, Poetry, Conda or Pixi, PDM or Hatch, Pipenv]
    - says:
        - All packages must come from our PyPI mirror
        - Security has refused to approve any package source other than PyPI
        - Our artefact proxy serves only wheels and source distributions
      cues: [PyPI mirror, package source, proxy, only PyPI]
      fails: [Conda or Pixi]
    - says:
        - Several packages must share one workspace and lockfile
        - We cannot keep a separate lockfile for each package in the monorepo
        - Workspaces with many local packages have to be supported natively
      cues: [workspace, monorepo, local packages]
      fails: [Poetry, pip with requirements files, Pipenv]
      depends: [Conda or Pixi, PDM or Hatch]

- topic: JVM build tool
  type: technology_selection
  asks:
    - Which build tool should our Java or Kotlin projects use?
    - What should compile our Java modules, fetch their libraries and produce the JAR?
    - Migrate the build from Maven to Gradle
    - How do we speed up and standardise a multi-module JVM build?
    - mvn clean install takes twenty-five minutes even after a one-line change. What should we do?
    - We still run Ant scripts with JARs checked into a lib folder. What should replace them?
    - Our build.gradle is full of custom Groovy that breaks on each upgrade. Would something else be simpler?
    - Forty pom.xml files repeat the same plugins and conflicting library versions. Is it time to change tools?
    - Our Scala, Kotlin and Java modules each compile a different way, some only inside IntelliJ. What should build them all?
  criteria:
    Speed: How quick are incremental and CI builds?
    Predictability: How easy is the build to understand and upgrade?
    Flexibility: How easily does it take custom steps?
    Ecosystem: How well do plugins and IDEs support it?
  options:
    - name: Gradle
      aliases: [Gradle Kotlin DSL]
      what: A programmable build tool with incremental tasks and a build cache.
      fits: The build is large, customised, or targets Android or Kotlin Multiplatform.
      misfits: The team wants a fixed, declarative build that seldom breaks on upgrades.
      vendor: Gradle
      licence: open-source
      needs: [JVM]
      can: [incremental builds, remote caching, Android builds]
    - name: Maven
      what: A declarative build tool with a fixed lifecycle described in XML.
      fits: Conventional services should all build in the same well-known way.
      misfits: Many modules make builds slow, or custom steps are frequent.
      vendor: Apache Software Foundation
      licence: open-source
      needs: [JVM]
      can: [standard lifecycle, shared parent builds, many plugins]
    - name: Bazel
      what: A language-neutral build system with sandboxed actions and explicit dependencies.
      fits: JVM code shares a very large repository with other languages.
      misfits: The team relies on framework plugins and has no build specialists.
      vendor: Google
      licence: open-source
      can: [hermetic builds, remote caching, remote execution]
    - name: sbt
      what: The customary Scala build tool, with an interactive shell and incremental compiler.
      fits: The code is mainly Scala and is built for several Scala versions.
      misfits: The project is Java or Kotlin, where its concepts are unfamiliar.
      licence: open-source
      needs: [JVM]
      can: [incremental builds, Scala cross-building]
    - name: Mill
      what: A JVM build tool in which tasks are ordinary methods whose results are cached.
      fits: The team wants fast, programmable builds that are easy to navigate.
      misfits: The build needs many established plugins or widely held knowledge.
      licence: open-source
      needs: [JVM]
      can: [incremental builds, parallel tasks]
  must_haves:
    - says:
        - It must build Android apps
        - It must support the Android toolchain
        - We cannot use a separate build tool for the Android client
        - The same build produces our mobile app for the Play Store
      cues: [Android, APK, AGP, Play Store]
      fails: [Maven, sbt]
      depends: [Bazel, Mill]
    - says:
        - Build outputs must be shared through a remote cache
        - Unchanged modules must not be rebuilt in CI
        - We cannot keep recompiling modules that another machine has already built
        - CI and laptops have to reuse each other's compiled outputs
      cues: [cache, caching, unchanged, incremental, recompil, reuse]
      depends: [Maven, sbt, Mill]
    - says:
        - The build must be declarative with no scripting
        - Build files must hold no arbitrary code
        - We may not have Groovy or Kotlin logic in build files
        - Build files have to be plain data that follows a fixed lifecycle
      cues: [declarative, scripting, arbitrary code, Groovy, lifecycle, build logic]
      fails: [sbt]
      depends: [Gradle, Bazel, Mill]
    - says:
        - Projects must inherit the corporate parent POM
        - We cannot drop the in-house Maven plugins that our release process runs
        - Every service has to be built from a pom.xml
      cues: [parent POM, pom.xml, Maven plugins]
      fails: [Gradle, Bazel, sbt, Mill]
    - says:
        - It must work with the official Spring Boot or Quarkus build plugins
        - We cannot write our own build rules for framework packaging
        - The build has to be one that our Java framework supports out of the box
      cues: [Spring Boot, Quarkus, own build rules, out of the box]
      fails: [Bazel, sbt]
      depends: [Mill]

- topic: JavaScript linting and formatting
  type: technology_selection
  asks:
    - Which linter and formatter should our JavaScript and TypeScript code use?
    - Front-end reviews are full of arguments about semicolons and style, so what should settle them?
    - Replace ESLint and Prettier with a single faster tool
    - How do we enforce code style and catch common mistakes in TypeScript?
    - Diffs in .tsx files are mostly quotes and indentation, because everyone's editor reformats on save. What should we agree on?
    - ESLint takes four minutes, so people skip the pre-commit hook. Is there something quicker?
    - Our .eslintrc has thirty plugins that fight with Prettier, and flat config broke half of them. What now?
    - Forgotten awaits, unused variables and missing hook dependencies slip through review of our JavaScript. What would flag them?
    - We still run TSLint and JSHint, with different rules in every project. What should replace them?
  criteria:
    Rule coverage: How many of the mistakes that we care about does it catch?
    Speed: How quickly does it run in editors and CI?
    Configuration: How little set-up and upkeep does it need?
    File coverage: How well does it handle our frameworks and file types?
  options:
    - name: ESLint with Prettier
      aliases: [ESLint, Prettier, typescript-eslint]
      what: A pluggable linter finds mistakes while a separate, opinionated formatter lays out the code.
      fits: The project needs framework plugins, custom rules or full type-aware checks.
      misfits: Runs are too slow, or many plugins make configuration a burden.
      licence: open-source
      needs: [Node.js]
      can: [type-aware rules, custom rules, formatting]
    - name: Biome
      aliases: [BiomeJS]
      what: One native tool that both lints and formats from a single configuration.
      fits: The team wants speed and few dependencies for mainstream TypeScript code.
      misfits: The project relies on particular ESLint plugins or less common template languages.
      licence: open-source
      can: [formatting, import sorting, fast runs]
    - name: Oxlint with a formatter
      aliases: [Oxlint, Oxc, Oxfmt]
      what: A very fast native linter that reimplements many ESLint rules, paired with a formatter.
      fits: A large code base spends too long in linting.
      misfits: Every existing plugin and template rule must behave exactly as before.
      licence: open-source
      can: [fast runs, familiar rules]
    - name: Fixed style preset (Standard, XO)
      aliases: [StandardJS, JavaScript Standard Style, XO]
      what: A packaged set of lint and style rules that is adopted as it comes.
      fits: A small project wants no debate and almost no configuration.
      misfits: The team disagrees with its choices or needs its own rules.
      licence: open-source
      needs: [Node.js]
      can: [no configuration, automatic fixes]
    - name: Deno lint and fmt
      aliases: [deno lint, deno fmt]
      what: The linter and formatter built into the Deno runtime.
      fits: The project already runs on Deno.
      misfits: A Node.js project needs framework-specific rules or checks based on types.
      licence: open-source
      needs: [Deno]
      can: [no configuration, formatting, fast runs]
  must_haves:
    - says:
        - Our existing ESLint plugins must keep working
        - It must run our custom ESLint rules
        - We cannot rewrite the in-house rules that we built for ESLint
        - The company's shared ESLint config and its plugins have to run unchanged
      cues: [ESLint plugins, ESLint rules, custom rules, in-house rules, ESLint config]
      fails: [Biome, Deno lint and fmt]
      depends: [Oxlint with a formatter, 'Fixed style preset (Standard, XO)']
    - says:
        - It must run type-aware rules
        - It must catch floating promises using type information
        - We cannot let unawaited promises get past the linter
        - Lint checks have to use the TypeScript compiler's types
      cues: [type-aware, type information, floating promises, unawaited, type-checked]
      fails: [Deno lint and fmt]
      depends: [Biome, Oxlint with a formatter, 'Fixed style preset (Standard, XO)']
    - says:
        - One tool must both lint and format
        - We want a single tool with one configuration
        - We cannot keep a separate linter and formatter in agreement
        - A single dependency has to cover both style and code checks
      cues: [one tool, single tool, one config, separate linter, single dependency]
      fails: [ESLint with Prettier, Oxlint with a formatter]
    - says:
        - We must be able to set our own code style and rules
        - We cannot adopt a house style dictated by the tool
        - Our style guide requires us to choose every rule ourselves
      cues: [own code style, house style, style guide, configurable]
      fails: ['Fixed style preset (Standard, XO)']
    - says:
        - The linter must run without Node.js
        - We cannot install Node.js in the image that runs the checks
        - The checker has to be a standalone native binary
      cues: [without Node, install Node, standalone, native binary]
      fails: [ESLint with Prettier, 'Fixed style preset (Standard, XO)']

- topic: Python linting and formatting
  type: technology_selection
  asks:
    - Which linter and formatter should our Python code use?
    - Every Python file is laid out differently and unused imports pile up, so what should tidy them?
    - Replace Black, Flake8 and isort with Ruff
    - How do we enforce PEP 8 and catch common mistakes in Python?
    - Reviews of .py files are all about line length, quotes and import order. What can settle that automatically?
    - Pylint runs for minutes and prints so many warnings that everyone ignores it. What should we run instead?
    - isort and Black keep undoing each other, with settings spread over setup.cfg and .flake8. Can we simplify?
    - A misspelt variable and a bare except reached production in our Django code. What would have flagged them?
    - Analysts commit Python scripts with mixed tabs, star imports and dead code. What should clean them on commit?
  criteria:
    Rule coverage: How many real mistakes does it find?
    Speed: How quickly does it run on each save and commit?
    Configuration: How few tools and settings must we maintain?
    Extensibility: How easily can we add rules of our own?
  options:
    - name: Ruff
      aliases: [ruff format]
      what: One fast native tool that lints, sorts imports and formats in Black's style.
      fits: The team wants instant feedback and a single configuration.
      misfits: The project needs its own lint plugins or analysis across files.
      vendor: Astral
      licence: open-source
      can: [formatting, import sorting, automatic fixes]
    - name: Black with Flake8 and isort
      aliases: [Black, Flake8, isort]
      what: Separate established tools format code, check it and order its imports.
      fits: The project relies on particular Flake8 plugins or already has this working.
      misfits: Three tools are slow to run and must be configured to agree.
      licence: open-source
      needs: [Python]
      can: [formatting, import sorting, custom rules]
    - name: Pylint
      what: A thorough linter that infers values across modules and reports design problems.
      fits: Deep checks and custom rules matter more than speed.
      misfits: The team wants quick runs, few false alarms and formatting from the same tool.
      licence: open-source
      needs: [Python]
      can: [analysis across files, custom rules, duplicate detection]
    - name: Configurable formatter (YAPF, autopep8)
      aliases: [YAPF, autopep8]
      what: Formatters that follow an adjustable style or correct only what breaks the style guide.
      fits: An old code base must keep its house style with small diffs.
      misfits: The team wants one canonical layout and checks for bugs as well.
      licence: open-source
      needs: [Python]
      can: [formatting, adjustable style]
  must_haves:
    - says:
        - We must be able to write our own lint rules
        - It must load custom plugins
        - We cannot give up the in-house checkers that we wrote in Python
        - Company-specific checks have to load as plugins
      cues: [plugin, own lint rules, own rules, custom rules, in-house, checkers]
      fails: [Ruff, 'Configurable formatter (YAPF, autopep8)']
    - says:
        - One tool must both lint and format
        - We want a single tool with one configuration
        - We cannot maintain separate tools for style, imports and checks
        - A single dependency has to cover formatting and linting
      cues: [one tool, single tool, one config, separate tools, single dependency]
      fails: [Black with Flake8 and isort, Pylint, 'Configurable formatter (YAPF, autopep8)']
    - says:
        - It must reformat code automatically
        - Code must be formatted on save
        - We cannot have developers fixing whitespace and line breaks themselves
        - Code has to be laid out automatically on save
      cues: [reformat, formatted, auto-format, autoformat, on save, whitespace]
      fails: [Pylint]
    - says:
        - The linter must find errors across modules
        - We cannot rely on checks that see only one file at a time
        - Import cycles and calls to missing members in other files have to be reported
      cues: [across modules, cross-file, one file at a time, import cycles, circular import]
      fails: [Black with Flake8 and isort, 'Configurable formatter (YAPF, autopep8)']
      depends: [Ruff]

- topic: Documentation tool
  type: technology_selection
  asks:
    - Which tool should we write and publish our technical documentation with?
    - Our guides are scattered and out of date, so where should they live?
    - Adopt docs-as-code with a documentation site generator
    - Should developer docs go in a wiki or in Markdown beside the code?
    - Setup instructions are spread over Google Docs, Slack and old Confluence pages, and nobody can find them. Where should they go?
    - Our README has grown to three thousand lines and users want search and a sidebar. What should we publish with?
    - We send customers a Word manual as a PDF, and it never matches their version. What should we write it in?
    - We want reference pages generated from docstrings, next to our tutorials, on one site. What can do that?
    - Support staff want to correct the guides but won't learn Git or reStructuredText. What would suit both them and engineers?
  criteria:
    Authoring: How easily can all our authors contribute?
    Freshness: How well does it keep documents in step with the code?
    Reading: How good are navigation, search and versioning for readers?
    Upkeep: How little work and money does it take to run?
  options:
    - name: MkDocs
      aliases: [Material for MkDocs, MkDocs Material, TechDocs]
      what: A Python tool that builds a searchable site from Markdown and one configuration file.
      fits: Engineers want a tidy documentation site with little set-up.
      misfits: Pages need interactive components, or the team needs an actively evolving core.
      licence: open-source
      needs: [Python]
      can: [Markdown, search, static output]
    - name: Docusaurus
      what: A React-based generator for documentation sites with versions and translations.
      fits: Public product documentation needs several versions and custom components.
      misfits: The team does not want to maintain a JavaScript toolchain for simple pages.
      vendor: Meta
      licence: open-source
      needs: [Node.js]
      can: [versioned docs, translations, MDX, static output]
    - name: Wiki (Confluence, Notion)
      aliases: [Confluence, Notion, wiki]
      what: Pages are edited and discussed in the browser, apart from the code.
      fits: Many authors are not developers and the content is internal.
      misfits: Documents must be reviewed and versioned together with code changes.
      licence: proprietary
      can: [visual editing, comments, page permissions]
    - name: Markdown files in the repository
      aliases: [plain Markdown, README files, docs folder]
      what: Documents sit beside the code and are read on the code host.
      fits: The readers are the project's developers and the pages are few.
      misfits: Outside readers need navigation, search and a branded site.
      can: [review with code, no build step]
    - name: Sphinx
      aliases: [Read the Docs, reStructuredText]
      what: A generator with rich cross-references that extracts API reference from docstrings.
      fits: A Python or scientific project needs reference material and printable manuals.
      misfits: Authors want simple Markdown and minimal configuration.
      licence: open-source
      needs: [Python]
      can: [API reference, PDF output, cross-references]
    - name: Starlight or VitePress
      aliases: [Starlight, Astro Starlight, VitePress]
      what: Light JavaScript generators that turn Markdown into fast sites with built-in search.
      fits: A web team wants a quick, modern site that it can extend with components.
      misfits: Versioned documentation or printable manuals must be built in.
      licence: open-source
      needs: [Node.js]
      can: [search, translations, static output]
    - name: Hosted docs platform (GitBook, Mintlify)
      aliases: [GitBook, Mintlify, ReadMe.io]
      what: A service that publishes polished documentation from a web editor or a synchronised repository.
      fits: Customer-facing documentation is needed quickly, with writers and engineers both contributing.
      misfits: Subscription costs, limited customisation or outside hosting are unacceptable.
      hosting: managed
      licence: proprietary
      can: [visual editing, repository sync, API reference]
  must_haves:
    - says:
        - Documents must be reviewed in pull requests with the code
        - Documentation must be versioned in Git
        - We cannot let documentation change outside code review
        - Pages live in the repository and are merged with the change that they describe
      cues: [pull request, in Git, docs-as-code, docs as code, version control, code review, repository, merge request]
      fails: ['Wiki (Confluence, Notion)']
    - says:
        - Non-developers must edit pages without Git
        - Authors need a visual editor
        - Support and product staff will not learn Git or Markdown
        - Business colleagues have to edit pages directly in the browser
      cues: [non-developer, non-technical, without Git, visual editor, WYSIWYG, learn Git, in the browser, product managers]
      fails: [MkDocs, Docusaurus, Markdown files in the repository, Sphinx, Starlight or VitePress]
    - says:
        - Readers must be able to choose the documentation for their release
        - It must publish several versions side by side
        - We cannot show only the latest manual while customers run older releases
        - Each supported release needs its own copy of the docs with a version switcher
      cues: [several versions, multiple versions, their release, versioned docs, older releases, version switcher]
      fails: ['Wiki (Confluence, Notion)']
      depends: [MkDocs, Markdown files in the repository, Sphinx, Starlight or VitePress]
    - says:
        - API reference must be generated from the source code
        - It must read our docstrings
        - We cannot maintain class and function reference pages manually
        - Reference pages have to be built from code comments
      cues: [docstring, API reference, autodoc, code comments, reference pages]
      fails: ['Wiki (Confluence, Notion)', Markdown files in the repository]
      depends: [MkDocs, Docusaurus, Starlight or VitePress, 'Hosted docs platform (GitBook, Mintlify)']
    - says:
        - Pages must embed live React components
        - We cannot document the design system without interactive examples
        - Authors have to be able to write MDX
      cues: [React, MDX, interactive]
      fails: [MkDocs, 'Wiki (Confluence, Notion)', Markdown files in the repository, Sphinx]
      depends: [Starlight or VitePress, 'Hosted docs platform (GitBook, Mintlify)']
    - says:
        - Building the docs must not need Node.js
        - We cannot maintain a JavaScript toolchain for documentation
        - Our build agents have only Python installed
      cues: [Node.js, JavaScript toolchain, npm, only Python]
      fails: [Docusaurus, Starlight or VitePress]
    - says:
        - Customers must get a branded, searchable documentation site
        - We cannot give readers access to the source repository
        - The docs have to be published on our own public domain
      cues: [branded, readers access, public site, public domain, custom domain]
      fails: [Markdown files in the repository]
      depends: ['Wiki (Confluence, Notion)']

- topic: Architecture diagram tool
  type: technology_selection
  asks:
    - Which tool should we draw architecture diagrams with?
    - Our pictures of the system go stale and nobody can edit them, so how should we make them?
    - Adopt diagrams as code for technical documentation
    - What do we use for C4, sequence and flow diagrams?
    - The only picture of our system is a whiteboard photo from two years ago. What should we redraw it in?
    - The Visio file left with its author and all we have is a PNG. What should we use from now on?
    - Renaming one service means fixing boxes and arrows on a dozen slides. Can we draw them from one model?
    - We want call flows to render in our Markdown and show up as text diffs in review. What should we sketch them with?
    - Each team draws its components in a different app, with its own shapes and colours. What should we settle on?
  criteria:
    Maintainability: How easily are diagrams reviewed and kept current?
    Expressiveness: How well does it show the kinds and layouts that we need?
    Embedding: How easily do diagrams appear where our documents are read?
    Ease: How quickly can anyone make or change one?
  options:
    - name: Mermaid
      aliases: [Mermaid.js]
      what: A text syntax for common diagrams that many code hosts render inside Markdown.
      fits: Small diagrams should live in documents and change through pull requests.
      misfits: Large diagrams need precise control of layout.
      licence: open-source
      can: [text source, rendering in Markdown, sequence diagrams]
    - name: PlantUML
      aliases: [C4-PlantUML]
      what: A text language covering most UML diagrams, with includes and icon libraries.
      fits: The team needs detailed sequence or UML diagrams under version control.
      misfits: Nobody wants a rendering step or server, or to fight automatic layout.
      licence: open-source
      can: [text source, UML, reusable includes]
    - name: draw.io
      aliases: [diagrams.net, drawio]
      what: A free graphical editor whose files can be stored in a repository or wiki.
      fits: Diagrams need careful manual layout and cloud icons.
      misfits: Changes must be readable in a diff or stay consistent across many views.
      can: [manual layout, icon libraries, offline editing]
    - name: C4 model as code (Structurizr)
      aliases: [Structurizr, LikeC4]
      what: One textual model of the system generates views at several levels of detail.
      fits: Many diagrams of the same system must agree with each other.
      misfits: The team needs occasional sketches or diagrams outside the C4 style.
      can: [text source, shared model, several views]
    - name: Online whiteboard (Miro, Lucidchart, Excalidraw)
      aliases: [Miro, Lucidchart, Excalidraw, FigJam]
      what: A shared canvas on which people draw together in the browser.
      fits: Designs are explored in workshops that include non-developers.
      misfits: Diagrams are a lasting reference that must change with the code.
      can: [live collaboration, manual layout]
    - name: D2
      aliases: [D2lang]
      what: A text language for diagrams with nested containers and a choice of layout engines.
      fits: The team wants presentable system diagrams generated from text.
      misfits: Diagrams must render on the code host without a build step.
      licence: open-source
      can: [text source, themes, nested containers]
  must_haves:
    - says:
        - Diagram changes must be readable in a diff
        - Diagrams must be written as plain text
        - We cannot accept images or binary files that reviewers are unable to compare
        - Diagram sources have to be text that is reviewed in pull requests
      cues: [diff, plain text, as code, text-based, pull request, binary files]
      fails: [draw.io, 'Online whiteboard (Miro, Lucidchart, Excalidraw)']
    - says:
        - Diagrams must render in GitHub Markdown without a build step
        - They must display natively on the code host
        - We cannot add a rendering job just to see a diagram in a README
        - Diagrams have to show up directly on the code host
      cues: [Markdown, natively, build step, README, rendering job]
      depends: [PlantUML, draw.io, C4 model as code (Structurizr), 'Online whiteboard (Miro, Lucidchart, Excalidraw)', D2]
    - says:
        - Non-developers must be able to edit by dragging shapes
        - We need full manual control of layout
        - Our analysts will not learn a diagram syntax
        - Business colleagues need a visual canvas on which to move boxes
      cues: [drag, non-developer, non-technical, manual, syntax, canvas, WYSIWYG]
      fails: [Mermaid, PlantUML, D2]
      depends: [C4 model as code (Structurizr)]
    - says:
        - All views must be generated from one shared model
        - We cannot rename a service separately in every diagram
        - Context, container and component views have to stay consistent automatically
      cues: [shared model, single model, one model, consistent, every diagram]
      fails: [Mermaid, draw.io, 'Online whiteboard (Miro, Lucidchart, Excalidraw)']
      depends: [PlantUML, D2]
    - says:
        - It must draw UML class and state diagrams
        - We cannot be limited to C4 views
        - Entity-relationship diagrams and state machines have to come from the same tool
      cues: [UML, class diagram, state machine, entity-relationship, limited to C4]
      fails: [C4 model as code (Structurizr)]
      depends: [D2]

- topic: Recording decisions
  type: design_pattern
  asks:
    - How should we record architecture decisions?
    - Nobody remembers why things were built this way, so where do we write the reasons down?
    - Use architectural decision records
    - Which ADR template or RFC process should the team follow?
    - We have the same argument every six months because the last outcome is buried in Slack. How do we make it stick?
    - Our lead engineer left, taking the reasons for every major technical choice with her. How do we avoid a repeat?
    - Big design choices get made in meetings, and other teams hear too late to comment. How should proposals be written up?
    - Auditors asked who approved a design and which alternatives were weighed, and we had nothing to show. What should we keep?
    - Our docs/adr folder mixes one-liners with essays, and nobody knows which are superseded. What format should we follow?
  criteria:
    Findability: How easily will a later reader find the decision?
    Reasoning: How well does it capture the alternatives and trade-offs?
    Effort: How little work is it to write one?
    Participation: How easily can everyone affected read and comment?
  options:
    - name: Lightweight ADRs (Nygard format)
      aliases: [Nygard, adr-tools, lightweight ADRs]
      what: Numbered files in the repository state each decision's context, outcome, status and consequences.
      fits: Engineers want a lasting record that takes minutes to write.
      misfits: Rejected options must be compared systematically, or readers have no repository access.
      can: [versioned with code, short template]
    - name: MADR
      aliases: [Markdown Architectural Decision Records, Markdown Any Decision Records, Log4brains]
      what: A Markdown template that lists decision drivers and each option's advantages and drawbacks.
      fits: Readers need to see which alternatives were weighed and why they lost.
      misfits: The longer template would discourage people from recording small decisions.
      can: [versioned with code, option comparison]
    - name: Decision log in a wiki
      aliases: [Confluence, Notion, wiki pages]
      what: Decisions are pages in the organisation's shared wiki.
      fits: Decisions span repositories and involve people who do not use Git.
      misfits: Records should be reviewed with the code and protected from silent edits.
      can: [comments, broad access]
    - name: RFCs or design documents
      aliases: [RFC process, design docs, request for comments]
      what: A full proposal is circulated for comment and approved before work starts.
      fits: Large changes affect several teams and need agreement first.
      misfits: Everyday decisions would be slowed by a long review.
      can: [review before commitment, option comparison]
    - name: Y-statements
      aliases: [Y-statement]
      what: One structured sentence gives the context, concern, choice, rejected options and accepted drawback.
      fits: Many small decisions need a compact log.
      misfits: The decision needs evidence and detailed explanation.
      can: [brevity, named trade-off]
    - name: Issues and pull requests only
      aliases: [no formal record, pull request descriptions]
      what: Reasons stay in the discussions where the work happened.
      fits: A very small team makes decisions that are easy to reverse.
      misfits: Newcomers or auditors must find which decisions still stand.
      can: [no extra process, links to changes]
      is_pitfall: true
  must_haves:
    - says:
        - Records must be versioned in the repository with the code
        - Decisions must be stored in Git
        - We cannot keep decisions in a tool apart from the source code
        - Decision records have to be files that are reviewed in pull requests
      cues: [repository, in Git, version control, with the code, source code, pull request]
      fails: [Decision log in a wiki, Issues and pull requests only]
      depends: [RFCs or design documents]
    - says:
        - Each record must list the alternatives considered
        - Rejected options must be documented
        - The architecture board refuses records that show only the chosen answer
        - Every record needs the pros and cons of each option weighed
      cues: [alternatives, rejected, options considered, pros and cons, trade-offs]
      fails: [Issues and pull requests only]
      depends: [Lightweight ADRs (Nygard format), Decision log in a wiki]
    - says:
        - People who do not use Git must be able to contribute
        - Non-technical stakeholders must edit and comment
        - Product and compliance staff have no repository access and still need to comment
        - Business colleagues have to write and edit decisions in the browser
      cues: [non-technical, stakeholder, not use Git, without Git, repository access, business, in the browser]
      depends: [Lightweight ADRs (Nygard format), MADR, Y-statements, Issues and pull requests only]
    - says:
        - Recording a decision must take only minutes
        - We cannot hold up work for a long proposal and comment period
        - Each record has to fit on one page
      cues: [minutes, one page, comment period, long proposal]
      fails: [RFCs or design documents]
      depends: [MADR]
    - says:
        - The template must have a section comparing the options
        - We cannot use a template that has only context, decision and consequences
        - Decision drivers and considered options have to be standard headings
      cues: [template, decision drivers, headings]
      fails: [Lightweight ADRs (Nygard format), Y-statements, Issues and pull requests only]
      depends: [Decision log in a wiki]
    - says:
        - Records must live in the company wiki
        - We may not keep decision records in code repositories
        - Governance requires all decisions to be in the central Confluence space
      cues: [wiki, Confluence, intranet, SharePoint]
      fails: [Issues and pull requests only]
      depends: [Lightweight ADRs (Nygard format), MADR]
    - says:
        - Decision records must be free prose with no fixed template
        - The team has refused to fill in structured forms for decisions
        - Authors have to be free to write a decision in any shape
      cues: [free prose, free-form, no fixed template, forms, any shape]
      fails: [MADR, Y-statements, Lightweight ADRs (Nygard format)]

- topic: JavaScript unit test runner
  type: technology_selection
  asks:
    - Which unit testing framework should our JavaScript and TypeScript code use?
    - What do we use to check individual functions and React components quickly?
    - Migrate unit tests from Jest to Vitest
    - Which test runner should provide assertions, mocks and coverage in Node.js?
    - Jest keeps failing with 'Cannot use import statement outside a module', whatever transforms we configure. What should we switch to?
    - Our .spec.ts files take eight minutes under ts-jest and watch mode is useless. What would be faster?
    - We still use Karma and Jasmine, and Karma is deprecated. What should run those specs?
    - Our Node helpers have no tests, just a script of console.log calls. What should we write proper ones with?
    - We glue Mocha, Chai, Sinon and nyc together to get spies and coverage. Is there a single tool?
  criteria:
    Speed: How quickly does it run and re-run our tests?
    Set-up: How easily does it handle our modules, TypeScript and build settings?
    Features: How complete are its mocks, snapshots and coverage?
    Ecosystem: How well do our frameworks and editors support it?
  options:
    - name: Vitest
      what: A runner built on Vite, with a Jest-like API and native handling of ES modules.
      fits: The project uses Vite or modern TypeScript and wants a quick watch mode.
      misfits: The project is React Native, or a large suite depends on Jest internals.
      licence: open-source
      needs: [Node.js]
      can: [module mocking, snapshots, coverage, browser mode]
    - name: Jest
      aliases: [ts-jest]
      what: An established all-in-one framework with assertions, mocks and snapshots.
      fits: An existing suite uses it, or the project is React Native.
      misfits: The code uses native ES modules, or transformation makes runs slow.
      licence: open-source
      needs: [Node.js]
      can: [module mocking, snapshots, coverage]
    - name: Mocha with Chai
      aliases: [Mocha, Chai, Sinon]
      what: A flexible runner combined with separate assertion and mocking libraries.
      fits: A Node.js project wants to choose each part of its test stack.
      misfits: The team wants mocks, snapshots and coverage without assembling them.
      licence: open-source
      can: [choice of libraries, running in browsers]
    - name: Node.js built-in test runner
      aliases: ['node:test', node test runner]
      what: The runner and assertions that ship with Node.js.
      fits: A library or backend wants tests without further dependencies.
      misfits: Front-end components need a simulated DOM and JSX transformation.
      licence: open-source
      needs: [Node.js]
      can: [no extra dependency, function mocks, watch mode]
    - name: Bun test
      aliases: [Bun test runner]
      what: A fast, Jest-like runner built into the Bun runtime.
      fits: The application already runs on Bun.
      misfits: Production runs on Node.js, and tests must use the same runtime.
      licence: open-source
      needs: [Bun]
      can: [fast runs, snapshots, module mocking]
  must_haves:
    - says:
        - It must run ES modules and TypeScript without extra configuration
        - Native ESM must work out of the box
        - We cannot maintain Babel transforms or experimental flags just for tests
        - Our packages are ESM-only TypeScript and have to be tested as they are
      cues: [ESM, ES modules, ECMAScript modules, Babel, transpil]
      depends: [Jest, Mocha with Chai, Node.js built-in test runner]
    - says:
        - It must test React Native components
        - It must work with the Expo test preset
        - We cannot use a different runner for the React Native app
        - The mobile app is built with Expo and needs component tests
      cues: [React Native, Expo]
      fails: [Mocha with Chai, Node.js built-in test runner, Bun test]
      depends: [Vitest]
    - says:
        - It must add no third-party dependency
        - We may only use what ships with Node.js
        - We may not add npm packages for testing
        - Tests have to run with only what the runtime provides
      cues: [third-party, dependency, dependencies, ships with, npm packages, runtime provides]
      fails: [Vitest, Jest, Mocha with Chai]
      depends: [Bun test]
    - says:
        - Unit tests must run in a real browser
        - A simulated DOM is not enough
        - We cannot trust an emulated DOM for layout and canvas code
        - Component tests have to execute in Chrome and Firefox
      cues: [real browser, simulated DOM, jsdom, emulated, Chrome, Firefox]
      fails: [Jest, Node.js built-in test runner, Bun test]
    - says:
        - Mocking and snapshots must be built in
        - We cannot assemble separate assertion, mock and coverage libraries
        - One package has to provide assertions, spies and coverage
      cues: [mock, snapshot, spies, assertion]
      fails: [Mocha with Chai]
      depends: [Node.js built-in test runner]
    - says:
        - Tests must run on Node.js, as production does
        - We may not introduce a second JavaScript runtime for tests
        - CI images contain only Node.js
      cues: [on Node, only Node, same runtime, second JavaScript runtime]
      fails: [Bun test]

- topic: Browser end-to-end testing
  type: technology_selection
  asks:
    - Which tool should run end-to-end tests in the browser?
    - We click through the whole site before every release, so how do we automate that?
    - Adopt an E2E framework for UI regression tests
    - What should replace our flaky Selenium suite for testing user journeys?
    - The checkout button broke in Safari and customers noticed before we did. What could click through it automatically?
    - QA spends three days on a spreadsheet of login and sign-up steps before each release. What could do that for them?
    - Our UI scripts are full of sleeps and stale element errors, so people rerun until green. What should we move to?
    - Our Cypress tests can't follow a second tab or the single sign-on pop-up. What else is there?
    - Protractor is dead and ChromeDriver mismatches break the nightly run. What should drive the browser now?
  criteria:
    Reliability: How seldom do its tests fail for no real reason?
    Browser coverage: How well does it cover the browsers and devices of our users?
    Debugging: How easily can we see why a test failed?
    Speed: How quickly and cheaply does a large suite run in CI?
  options:
    - name: Playwright
      aliases: [Playwright Test]
      what: A framework that drives Chromium, Firefox and WebKit with automatic waiting and traces.
      fits: The team wants fast, parallel tests across browser engines, tabs and origins.
      misfits: Tests must run in branded Safari, legacy browsers or native mobile apps.
      vendor: Microsoft
      licence: open-source
      can: [parallel runs, several tabs, traces, several languages]
    - name: Cypress
      what: A JavaScript tool that runs tests inside the browser, with an interactive runner.
      fits: Front-end developers value visual debugging and component tests.
      misfits: Tests need several tabs, dependable Safari coverage or parallel runs without a paid service.
      vendor: Cypress.io
      licence: open-source
      needs: [Node.js]
      can: [interactive debugging, component tests, network stubbing]
    - name: Selenium
      aliases: [Selenium WebDriver, Selenium Grid, Selenide]
      what: Libraries in many languages that control real browsers through the WebDriver standard.
      fits: The organisation has an existing grid, or needs real Safari and many languages.
      misfits: The team does not want to assemble its own waiting, reporting and test runner.
      licence: open-source
      can: [real browsers, several languages, distributed grid]
    - name: WebdriverIO
      aliases: [WDIO]
      what: A Node.js test framework on WebDriver that also drives mobile apps through Appium.
      fits: One suite must cover websites and native apps on real devices.
      misfits: Only desktop web tests are needed and simpler set-up is preferred.
      licence: open-source
      needs: [Node.js]
      can: [real browsers, native mobile apps, parallel runs]
    - name: Puppeteer
      what: A Node.js library for automating Chrome and Firefox, without a test runner.
      fits: A few smoke checks need close control of the browser.
      misfits: A full suite needs assertions, reports and Safari coverage.
      vendor: Google
      licence: open-source
      needs: [Node.js]
      can: [browser protocol access, screenshots, several tabs]
    - name: Low-code testing service (mabl, Testim)
      aliases: [mabl, Testim, Katalon, record and playback]
      what: A commercial product in which testers record journeys and run them on the vendor's browsers.
      fits: Testers who do not program own the regression suite.
      misfits: Tests should be reviewed as code and remain portable between tools.
      licence: proprietary
      can: [recording, hosted browsers]
  must_haves:
    - says:
        - Tests must cover Safari or WebKit
        - We must test in every major browser engine
        - We cannot test only in Chrome when many customers use Safari
        - Every release has to be checked on Apple's browser engine
      cues: [Safari, WebKit, every major browser, cross-browser, only in Chrome, Apple]
      fails: [Puppeteer]
      depends: [Cypress, 'Low-code testing service (mabl, Testim)']
    - says:
        - A test must control several tabs or windows
        - Two users must act at once in one test
        - We cannot be confined to one tab, since sign-in opens a new window
        - Scenarios involve two people in separate browser sessions at once
      cues: [tabs, multi-tab, pop-up, popup, two users, new window, one tab, browser sessions]
      depends: [Cypress, 'Low-code testing service (mabl, Testim)']
    - says:
        - Tests must be written in Java or Python or C#
        - Our testers do not write JavaScript
        - Our testers do not know JavaScript or TypeScript
        - The QA team writes all its automation in Java
      cues: [in Java, Python, C#, not write JavaScript, know JavaScript, .NET]
      fails: [Cypress, WebdriverIO, Puppeteer]
      depends: ['Low-code testing service (mabl, Testim)']
    - says:
        - The same tool must test native mobile apps
        - It must work with Appium
        - We cannot run a second framework for the iOS and Android apps
        - One suite has to drive both the website and the installed phone apps
      cues: [native mobile, native app, Appium, iOS, Android]
      fails: [Playwright, Cypress, Puppeteer]
      depends: [Selenium, 'Low-code testing service (mabl, Testim)']
    - says:
        - Waiting and retrying must be built in
        - We cannot keep writing explicit waits and sleeps in tests
        - The tool has to wait for elements automatically
      cues: [wait, auto-wait, sleeps]
      fails: [Selenium]
      depends: [Puppeteer]
    - says:
        - Tests must use the W3C WebDriver protocol
        - We cannot replace the WebDriver grid that the company runs
        - Browsers are available to us only through remote WebDriver endpoints
      cues: [WebDriver, grid, W3C]
      fails: [Cypress]
      depends: [Playwright, Puppeteer, 'Low-code testing service (mabl, Testim)']
    - says:
        - Testers must be able to create tests without programming
        - We have no developers available to write or maintain test code
        - Manual testers have to build scenarios in a visual editor
      cues: [without programming, no-code, codeless, manual testers, test code]
      fails: [Playwright, Cypress, Selenium, WebdriverIO, Puppeteer]

- topic: Testing between services
  type: integration_pattern
  asks:
    - How should we test that our services remain compatible with each other?
    - One team's release keeps breaking another team's calls, so how do we find out before production?
    - Adopt consumer-driven contract testing
    - Should integration between microservices be verified by contracts or in a shared environment?
    - Another team renamed a JSON field, both pipelines were green, and our service fell over. How do we catch that sooner?
    - Checking one change means starting twenty services on a staging system that is always broken. Is there a better way?
    - Our stubs of the other team's API have drifted from what it really returns. How do we keep them honest?
    - We want to drop a response field but can't tell which callers rely on it. What check would tell us before merging?
    - We deploy all services together because nobody knows which versions work with each other. How can we verify that?
  criteria:
    Confidence: How many real incompatibilities does it catch?
    Feedback speed: How soon does the author of a breaking change learn of it?
    Independence: How well can each team test without waiting for others?
    Upkeep: How little work do its tests and infrastructure need?
  options:
    - name: Consumer-driven contracts (Pact)
      aliases: [Pact, PactFlow, Spring Cloud Contract, consumer-driven contract testing]
      what: Consumers record the interactions that they rely on, and providers verify them in their own builds.
      fits: Cooperating teams deploy independently and know who consumes each API.
      misfits: Consumers are unknown, or providers will not run the verification.
      can: [checks before merge, independent deployment, message contracts]
    - name: End-to-end tests in a shared environment
      aliases: [staging tests, end-to-end tests, shared integration environment]
      what: All services are deployed together and exercised through whole business flows.
      fits: There are few services, and configuration and behaviour must be checked together.
      misfits: Many teams queue for the environment and failures are slow to attribute.
      can: [real behaviour, whole flows]
    - name: Schema compatibility checks (OpenAPI diff, Buf)
      aliases: [Schema compatibility checks, OpenAPI diff, oasdiff, buf breaking, Schemathesis, schema-based contract testing]
      what: Each build checks the service against its published schema and rejects breaking changes to it.
      fits: APIs have formal schemas and many or unknown consumers.
      misfits: Breakage comes from changed meaning, which a schema does not express.
      can: [checks before merge, unknown consumers]
    - name: Stubbed dependencies (WireMock)
      aliases: [WireMock, MockServer, service virtualisation, mock servers]
      what: Each service is tested against canned or recorded responses from the others.
      fits: The other side is a third party, or failures must be simulated.
      misfits: Stubs drift from the real provider and tests keep passing regardless.
      can: [fault simulation, fast runs]
    - name: Ephemeral environment per change
      aliases: [ephemeral environments, preview environments, Docker Compose stack]
      what: The pipeline starts real copies of the collaborating services for each change.
      fits: The system is small enough to start and seed automatically.
      misfits: Starting the dependencies takes too long or costs too much.
      can: [real behaviour, checks before merge, isolation]
  must_haves:
    - says:
        - A provider's breaking change must be caught before it is merged
        - Incompatibility must fail the pull request
        - We cannot wait until staging to learn that an API change broke a client
        - An incompatible API change has to fail the provider's own build
      cues: [before it is merged, before merge, pull request, breaking change, incompatible, until staging]
      fails: [End-to-end tests in a shared environment, Stubbed dependencies (WireMock)]
    - says:
        - Tests must run without starting other services
        - Each service must be tested in isolation
        - We cannot bring up the whole system in CI
        - Each team's pipeline has to pass with only its own service running
      cues: [isolation, without starting, without deploying, other services, whole system, own service]
      fails: [End-to-end tests in a shared environment, Ephemeral environment per change]
    - says:
        - It must work without the other party's cooperation
        - The other side is a third party that we do not control
        - The partner has refused to run our tests in its pipeline
        - The API on the other side belongs to an outside vendor
      cues: [third party, third-party, cooperation, not control, unknown consumers, partner, vendor]
      fails: [Consumer-driven contracts (Pact), Ephemeral environment per change]
      depends: [End-to-end tests in a shared environment]
    - says:
        - Whole business flows must be verified across real services
        - Tests must exercise real behaviour from end to end
        - We cannot sign off a release on mocks alone
        - The complete order journey has to be exercised against deployed services
      cues: [business flows, real services, real behaviour, end to end, journey, mocks alone]
      fails: [Consumer-driven contracts (Pact), 'Schema compatibility checks (OpenAPI diff, Buf)', Stubbed dependencies (WireMock)]

- topic: Databases in tests
  type: design_pattern
  asks:
    - Should automated tests use a real database, an in-memory one or mocks?
    - Our tests pass but the queries fail in production, so what should they run against?
    - Use Testcontainers for integration tests of the persistence layer
    - How do we give each test run a clean, isolated database?
    - The suite runs on H2, which doesn't understand our Postgres JSONB queries. What should it run on?
    - Two CI jobs share one test schema and delete each other's rows. How do we keep them apart?
    - We mock every repository, so a broken join and a missing constraint went unnoticed. What should the tests talk to?
    - Developers must install MySQL and load a dump before any test passes. Can that be simpler?
    - Tests fail depending on their order because of leftover records, and truncating tables is slow. What set-up would be better?
  criteria:
    Fidelity: How closely does it behave like the production database?
    Speed: How quickly do tests start and run?
    Isolation: How well are runs kept from affecting each other?
    Set-up: How little must developers and CI install and maintain?
  options:
    - name: Real database in containers (Testcontainers)
      aliases: [Testcontainers, Docker Compose database, database container]
      what: Tests start a disposable container running the same engine as production.
      fits: Queries, constraints and migrations must be checked faithfully.
      misfits: Containers are unavailable in CI, or their start-up is too slow for the feedback wanted.
      needs: [Docker]
      can: [production engine, migration tests, isolation]
    - name: In-memory substitute (H2, SQLite)
      aliases: [H2, SQLite, in-memory database, HSQLDB]
      what: Tests run against a light embedded engine that differs from the production one.
      fits: The application uses only simple, portable SQL through an ORM.
      misfits: Differences in dialect, types and locking would hide real faults.
      can: [fast runs, no external process]
    - name: Mocks or fake repositories
      aliases: [mocks, fakes, test doubles, in-memory repositories]
      what: Data access is replaced in tests by objects that return or hold data in memory.
      fits: Business rules sit behind clear interfaces and need very fast tests.
      misfits: The risk lies in the queries themselves, which are never run.
      can: [fast runs, fault simulation]
    - name: Shared test database
      aliases: [shared development database, central test database]
      what: Every test run connects to one long-lived database server.
      fits: The engine is too large or restrictively licensed to start for each run.
      misfits: Concurrent runs and leftover data make results unreliable.
      can: [production engine, large data sets]
      is_pitfall: true
    - name: Local database process
      aliases: [embedded Postgres, locally installed database, pg_tmp]
      what: The real engine runs directly on the machine, with a fresh database or rollback for each test.
      fits: The team wants real behaviour and quick tests without containers.
      misfits: Versions and extensions are hard to keep alike on every machine.
      can: [production engine, fast runs, migration tests]
    - name: Database branch per run
      aliases: [database branching, Neon branches, thin clones]
      what: A hosted service makes a temporary copy of a prepared database for each run.
      fits: Migrations and queries must be tried on data of realistic size.
      misfits: Tests must work offline, or the database provider offers no branching.
      hosting: managed
      can: [production engine, realistic data, isolation]
  must_haves:
    - says:
        - Tests must run on the same engine as production
        - Vendor-specific SQL and migrations must be exercised
        - We cannot test against a substitute whose SQL dialect differs
        - Our queries use JSONB, triggers and stored procedures that tests have to exercise
      cues: [same engine, same database, as production, vendor-specific, migrations, real database, dialect, JSONB, stored procedure]
      fails: ['In-memory substitute (H2, SQLite)', Mocks or fake repositories]
    - says:
        - Tests must run without Docker
        - Our CI runners cannot start containers
        - Our CI runners may not start privileged containers
        - Docker is banned on developer machines
      cues: [without Docker, no Docker, containers, Docker, privileged]
      fails: [Real database in containers (Testcontainers)]
    - says:
        - Parallel runs must not affect each other
        - Every run must start from an isolated clean state
        - We cannot have one build's data breaking another build
        - Every test run needs its own fresh database
      cues: [parallel, isolated, clean state, concurrent, fresh database, another build]
      depends: [Shared test database]
    - says:
        - Tests must run offline on a laptop
        - Tests must need no network access
        - We cannot require a VPN connection to run the test suite
        - Developers have to run all tests locally with no internet
      cues: [offline, no network, without network, VPN, internet]
      fails: [Shared test database, Database branch per run]
    - says:
        - Tests must run with no database server at all
        - We cannot start or connect to any external process in unit tests
        - The suite has to run entirely inside the test process
      cues: [no database server, external process, in-process, test process]
      fails: [Real database in containers (Testcontainers), Shared test database, Local database process, Database branch per run]
