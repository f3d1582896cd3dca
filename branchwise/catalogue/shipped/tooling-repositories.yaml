- topic: Repository layout
  type: architecture_style
  asks:
    - Should we keep our code in a monorepo or in multiple repositories?
    - One change needs pull requests in five places, so should the projects live together?
    - Consolidate services and libraries into a single repository
    - Should the front end, backend and infrastructure each have their own Git repo?
    - Fixing the shared library means publishing it and bumping the version in twelve repos. Should we organise the code differently?
    - Our Git submodules always point at the wrong commit. How else could we arrange the projects?
    - Everything is in one giant repo, cloning takes ages, and contractors can see all of it. Should we split it?
    - New starters clone thirty repositories and still can't search for all callers of a function. What would be better?
    - We are adding a second service and a mobile app. Do they go in folders beside the existing code or somewhere separate?
  criteria:
    Cross-project change: How easily can one change span several projects?
    Team autonomy: How freely can each team choose its tools and pace?
    Tooling effort: How little special build and CI tooling does it need?
    Access control: How precisely can we limit who sees which code?
  options:
    - name: Monorepo
      aliases: [mono-repo, single repository, monorepository]
      what: All projects live in one repository and share one history.
      fits: Projects share code and often change together.
      misfits: Parts need separate read access, or nobody can keep builds selective and fast.
      can: [atomic changes, shared tooling, easy code discovery]
    - name: Repository per service (polyrepo)
      aliases: [polyrepo, multi-repo, multirepo, multiple repositories, separate repositories]
      what: Each service or library has its own repository, pipeline and releases.
      fits: Independent teams own loosely coupled components with stable interfaces.
      misfits: Changes often cross repositories, and shared libraries and settings drift apart.
      can: [separate permissions, independent history, simple pipelines]
    - name: Repository per team or domain
      aliases: [hybrid repositories, domain monorepos]
      what: Related projects share a repository, and domains exchange versioned packages.
      fits: Most changes stay within one team's group of services.
      misfits: Ownership shifts often, or many changes span domains.
      can: [atomic changes within a domain, separate permissions]
    - name: Umbrella repository with Git submodules
      aliases: [Git submodules, submodules, meta-repo]
      what: A parent repository pins exact commits of several separate repositories.
      fits: Separately owned components must be assembled into a reproducible whole.
      misfits: Developers change several components daily and would keep updating pointers.
      can: [pinned combinations, separate permissions]
    - name: Monorepo with published mirrors
      aliases: [Git subtree, Copybara, subtree split]
      what: Work happens in one repository, and chosen directories are copied automatically to their own.
      fits: Some parts are open source or delivered to partners while the rest stays private.
      misfits: Many contributions arrive through the mirrors and must be synchronised back.
      can: [atomic changes, selective publication]
  must_haves:
    - says:
        - A change across projects must land in one commit
        - Cross-service changes must be atomic
        - We cannot coordinate several pull requests for one API change
        - A shared library and all its callers have to be updated together
      cues: [atomic, one commit, single commit, one pull request, several pull requests, updated together]
      fails: [Repository per service (polyrepo), Umbrella repository with Git submodules]
      depends: [Repository per team or domain]
    - says:
        - Some people must be able to read only part of the code
        - Contractors must have access to their component alone
        - Outside suppliers may not see the source of other products
        - The payment code is restricted to a named group of engineers
      cues: [access, contractor, permission, read only part, supplier, restricted, need-to-know]
      fails: [Monorepo]
      depends: [Monorepo with published mirrors, Repository per team or domain]
    - says:
        - One component must be public while the rest stays private
        - We must publish our SDK's source separately
        - We cannot expose the product's source when we open up the SDK
        - The client library is open source and the server is closed
      cues: [public, private, publish, open source, open-source]
      fails: [Monorepo]
    - says:
        - All code must be in one repository with one version of each dependency
        - We cannot keep publishing internal packages to share code between teams
        - Every team has to build against the latest shared code from a single checkout
      cues: [one repository, single checkout, one version, single version, internal packages]
      fails: [Repository per service (polyrepo), Repository per team or domain]
      depends: [Umbrella repository with Git submodules]

- topic: Monorepo build tool
  type: technology_selection
  asks:
    - Which tool should orchestrate builds and tasks in our monorepo?
    - Every commit rebuilds and retests all our packages, so how do we run only what changed?
    - Adopt a monorepo task runner with remote caching
    - Should the workspace be managed by Nx, Turborepo or Bazel?
    - A README edit triggers forty minutes of CI across all sixty packages. How do we skip the unaffected ones?
    - A shell script builds our workspace packages in a fixed order, which keeps going wrong. What should work out the graph?
    - Every laptop and CI runner recompiles the same unchanged libraries in our one repo. How can they share results?
    - Go, Python and TypeScript projects share a repository, held together by Makefiles and path filters. What should drive them?
    - Our old Lerna set-up runs every package's tasks one after another. What should take over?
  criteria:
    Build speed: How well does it skip and cache unchanged work?
    Language coverage: How well does it support all our languages?
    Adoption: How little migration and learning does it take?
    Governance: How well does it keep dependencies between projects in order?
  options:
    - name: Nx
      aliases: [Nrwl Nx]
      what: A task runner with a project graph, caching, code generators and framework plugins.
      fits: A large, mostly TypeScript workspace needs enforced boundaries and uniform projects.
      misfits: The team wants a thin tool without plugins and their migrations.
      licence: open-source
      needs: [Node.js]
      can: [affected builds, remote caching, code generation, boundary rules]
    - name: Turborepo
      aliases: [Turbo]
      what: A thin runner that orders and caches the scripts of JavaScript workspace packages.
      fits: An existing workspace needs faster builds with little configuration.
      misfits: Much of the code is in other languages, or builds must be hermetic.
      vendor: Vercel
      licence: open-source
      needs: [Node.js]
      can: [affected builds, remote caching, parallel tasks]
    - name: Package manager workspaces alone
      aliases: [pnpm workspaces, npm workspaces, Yarn workspaces]
      what: The package manager links local packages, and plain scripts run their tasks.
      fits: There are few packages and a full build is still quick.
      misfits: Builds have become slow enough to need caching.
      can: [local linking, no extra tool]
    - name: Bazel
      what: A build system that runs sandboxed actions from explicitly declared inputs, in any language.
      fits: A very large code base in several languages needs reproducible, distributed builds.
      misfits: No team can own the build rules and the costly migration.
      vendor: Google
      licence: open-source
      can: [hermetic builds, remote execution, remote caching, many languages]
    - name: Pants
      aliases: [Pantsbuild]
      what: A sandboxed build system that infers dependencies from imports, strongest for Python.
      fits: A Python-heavy repository wants fine-grained caching with little build metadata.
      misfits: The code is mostly front end, or the team needs a large community.
      licence: open-source
      can: [dependency inference, remote caching, many languages]
    - name: Make or Task with path filters
      aliases: [Makefile, Taskfile, justfile, CI path filters]
      what: Simple recipes call each project's own tools, and CI selects them by changed paths.
      fits: A few projects in different languages have little dependence on each other.
      misfits: The dependency graph is too intricate to keep correct manually.
      can: [many languages, little set-up]
  must_haves:
    - says:
        - Build results must be cached and shared between machines
        - We need a remote build cache
        - We cannot have CI redo work that a colleague's machine has already done
        - Laptops and build agents have to reuse each other's task outputs
      cues: [cache, caching, shared between machines, reuse, redo]
      fails: [Package manager workspaces alone, Make or Task with path filters]
    - says:
        - It must build several languages
        - The repository is polyglot and includes Java or Go
        - We cannot use a tool that understands only JavaScript
        - The repository holds Go, Java, Python and TypeScript
      cues: [polyglot, several languages, multiple languages, multi-language, only JavaScript, Python, Golang]
      fails: [Package manager workspaces alone]
      depends: [Turborepo, Nx]
    - says:
        - Builds must be hermetic
        - Every build step must be sandboxed and reproducible
        - Builds may not depend on whatever is installed on the host
        - The same commit has to give bit-identical artefacts on any machine
      cues: [hermetic, sandbox, reproducible, identical, on the host]
      fails: [Turborepo, Package manager workspaces alone, Make or Task with path filters]
      depends: [Nx]
    - says:
        - Only projects affected by a change may be rebuilt
        - CI must skip unchanged packages
        - We cannot run every test for a one-line change
        - CI has to work out from the dependency graph what to rebuild
      cues: [affected, unchanged, incremental, dependency graph, every test]
      depends: [Package manager workspaces alone, Make or Task with path filters]
    - says:
        - It must run our existing package scripts without new build files
        - We cannot spare anyone to write and maintain build rules
        - There is no build team, so adoption has to take days
      cues: [package scripts, package.json, build rules, build team, BUILD files]
      fails: [Bazel, Pants]
    - says:
        - Build actions must run on a remote execution cluster
        - We cannot compile on laptops, so work has to go to our build farm
        - The tool has to speak the Remote Execution API
      cues: [remote execution, build farm, RBE]
      fails: [Nx, Turborepo, Package manager workspaces alone, Make or Task with path filters]

- topic: Branching model
  type: deployment_strategy
  asks:
    - Which Git branching strategy should we follow?
    - Work sits apart for weeks and is painful to bring together, so how should changes reach the main line?
    - Move from Git Flow to trunk-based development
    - How should feature, release and hotfix branches be organised?
    - develop and master have drifted apart, and hotfixes get lost between them. How should we work?
    - Feature branches live for a month and end in days of merge conflicts. What should we change?
    - Customers stay on three older versions, and we cherry-pick fixes from memory. How should we organise this in Git?
    - We keep dev, staging and prod branches, and nobody knows which changes are in which. Is there a simpler flow?
    - Everyone pushes straight to main, so half-finished work blocks urgent fixes from shipping. What workflow should we follow?
  criteria:
    Integration speed: How soon is each change combined with everyone else's?
    Release control: How well can we stabilise and patch a release?
    Simplicity: How easy is it to follow without mistakes?
    Team fit: How well does it suit our level of testing and automation?
  options:
    - name: Trunk-based development
      aliases: [trunk-based, mainline development]
      what: Everyone integrates small changes into one branch at least daily, hiding unfinished work behind flags.
      fits: Automated tests are strong and the team delivers continuously.
      misfits: Tests are slow or weak, or changes wait for long manual approval.
      can: [continuous delivery, few merge conflicts]
    - name: Git Flow
      aliases: [GitFlow, develop branch]
      what: Features merge into a develop branch, and release and hotfix branches lead to main.
      fits: Versioned software ships on a schedule after a period of stabilisation.
      misfits: The team deploys continuously, so extra branches add only delay and merging.
      can: [release stabilisation, hotfix path]
    - name: GitHub Flow
      aliases: [feature branch workflow, feature branches]
      what: Each change has a branch and a pull request, and main is deployed after merging.
      fits: One version runs in production and every change is reviewed.
      misfits: Several released versions need patches, or releases need a freeze.
      can: [continuous delivery, review before merge]
    - name: Main with release branches
      aliases: [release branches, Release Flow, maintenance branches]
      what: Work lands on main, and each release gets a branch to which fixes are backported.
      fits: Customers run several supported versions at once.
      misfits: Only the latest version ever runs, so backporting is needless work.
      can: [parallel supported versions, release stabilisation]
    - name: Environment branches (GitLab Flow)
      aliases: [GitLab Flow, environment branches, branch per environment]
      what: Changes are promoted by merging from main to staging and production branches.
      fits: Deployments need gates, and a branch should show what each environment runs.
      misfits: Branches drift apart, or the same built artefact must pass through every environment.
      can: [promotion by merge, deployment gates]
    - name: Forking workflow
      aliases: [fork and pull]
      what: Contributors work in their own copies and ask maintainers to pull their changes.
      fits: Outside contributors cannot be given write access.
      misfits: A trusted team needs shared branches and CI secrets on every change.
      can: [outside contributions, review before merge]
  must_haves:
    - says:
        - We must patch several released versions in parallel
        - Older releases need backported fixes
        - We cannot force customers to upgrade in order to get a security fix
        - Three major releases are under support at any time
      cues: [backport, released versions, older releases, LTS, multiple versions, under support, supported versions]
      fails: [GitHub Flow, Environment branches (GitLab Flow)]
      depends: [Trunk-based development, Git Flow, Forking workflow]
    - says:
        - Every merged change must be deployable at once
        - We practise continuous deployment
        - We cannot hold finished work for a scheduled release
        - Each merge to main goes straight to production
      cues: [continuous deployment, continuous delivery, deployable, times a day, straight to production, scheduled release]
      fails: [Git Flow]
      depends: [Main with release branches, Environment branches (GitLab Flow)]
    - says:
        - A release must be stabilised while development continues
        - QA needs a frozen release candidate
        - We cannot stop merging while QA spends weeks on sign-off
        - Every release has a hardening period that takes only fixes
      cues: [stabilis, stabiliz, freeze, frozen, release candidate, hardening, sign-off]
      fails: [GitHub Flow]
      depends: [Trunk-based development, Forking workflow]
    - says:
        - There must be only one long-lived branch
        - We allow no long-running branches besides main
        - We may not keep a develop branch or other permanent branches beside main
        - Everybody integrates into main at least daily
      cues: [long-lived, long-running, single branch, permanent branch, daily]
      fails: [Git Flow, Environment branches (GitLab Flow), Main with release branches]
    - says:
        - Unfinished features must never reach the main branch
        - We may not ship incomplete code hidden behind feature flags
        - A feature is merged only once it is complete and accepted, even if that takes weeks
      cues: [unfinished, incomplete, feature flags, feature toggles, complete and accepted]
      fails: [Trunk-based development]

- topic: Pull request merge method
  type: design_pattern
  asks:
    - Should pull requests be squashed, rebased or merged with a merge commit?
    - Our history is a tangle of tiny fix-ups, so how should finished work land on main?
    - Define the Git merge strategy for pull requests
    - How do we keep a linear history that is easy to bisect and revert?
    - Main is full of 'wip', 'fix typo' and 'address review' commits. How should PRs land?
    - git bisect keeps stopping on half-done commits that don't compile. What should happen when a PR is accepted?
    - Backing out one feature meant hunting down fourteen interleaved commits. How do we make that a single revert?
    - GitHub offers three merge buttons and everyone presses a different one, so the graph looks like spaghetti. Which should we allow?
    - Squashing flattens our carefully separated commits and causes conflicts in dependent PRs. What should we do instead?
  criteria:
    Readability: How easy is the resulting history to follow?
    Reversibility: How easily can a faulty change be found and reverted?
    Detail: How much of the author's step-by-step reasoning survives?
    Ease: How little Git skill and discipline does it demand?
  options:
    - name: Squash and merge
      aliases: [squash merge, squash commits, squashing]
      what: Each pull request becomes one new commit on the main branch.
      fits: Pull requests are small and their intermediate commits are noise.
      misfits: Authors craft meaningful commits, or other branches build on the unmerged one.
      can: [linear history, simple reverts]
    - name: Merge commits
      aliases: [merge commit, no-ff merge]
      what: The branch's commits are kept unchanged and joined to main by an extra commit.
      fits: The true history and original commit signatures must be preserved.
      misfits: The team wants a straight history free of work-in-progress commits.
      can: [original commits, grouping by branch]
    - name: Rebase and merge
      aliases: [rebase merge, rebasing]
      what: The branch's commits are rewritten one by one onto the tip of main.
      fits: Authors tidy their work into commits that each build and make sense.
      misfits: Contributors leave untidy commits, or commit hashes must not change.
      can: [linear history, individual commits]
    - name: Semi-linear merge
      aliases: [semi-linear history, rebase with merge commit]
      what: A branch is rebased first and then joined by a merge commit.
      fits: The team wants individual commits grouped by pull request without crossing lines.
      misfits: Main moves so quickly that authors must keep rebasing.
      can: [grouping by branch, individual commits]
    - name: Stacked changes
      aliases: [stacked diffs, stacked pull requests, Graphite, Gerrit]
      what: Dependent commits are reviewed separately and land in order.
      fits: Large features should be reviewed in small steps without blocking their author.
      misfits: The team does not want extra tools and frequent rebasing.
      can: [linear history, small reviews]
  must_haves:
    - says:
        - History on main must be linear
        - Merge commits are not allowed
        - We may not have merge bubbles in the log
        - The main branch has to read as a single line of commits
      cues: [linear, merge commits, straight, bubbles, single line]
      fails: [Merge commits, Semi-linear merge]
    - says:
        - Individual commits must be preserved
        - Each commit must keep its own message and author
        - We cannot collapse a reviewed series into one commit
        - Every step in a pull request has to remain visible to blame and bisect
      cues: [individual commits, each commit, authorship, collapse, blame]
      fails: [Squash and merge]
    - says:
        - Commit hashes and signatures must not change
        - Reviewed commits must never be rewritten
        - Auditors do not allow commits to be recreated after approval
        - The exact SHA that was reviewed has to land on main
      cues: [hashes, signature, signed, rewrit, SHA, GPG]
      fails: [Squash and merge, Rebase and merge]
      depends: [Semi-linear merge, Stacked changes]
    - says:
        - Each pull request must become exactly one commit on main
        - We cannot have work-in-progress and fixup commits in the history
        - The log has to show one entry for each reviewed change
      cues: [exactly one, one commit per, work-in-progress, WIP, fixup, one entry]
      fails: [Merge commits, Rebase and merge, Semi-linear merge]

- topic: Commit message convention
  type: design_pattern
  asks:
    - Which convention should our commit messages follow?
    - Nobody can tell from the log what changed or why, so how should we describe changes?
    - Adopt Conventional Commits for messages and pull request titles
    - How should commits be worded so that a changelog can be generated?
    - git log is a wall of 'stuff', 'update' and 'fix'. What should we ask people to write?
    - Before each release someone reads every diff to sort features from fixes for the notes. Could commits tell us that?
    - Auditors want each commit traced to a Jira ticket, and most mention none. What rule should we set?
    - 'Some people prefix subjects with feat: or chore:, others use emoji, and we want commitlint to check. Which style?'
    - git blame leads to one-word messages that never explain the reason. How should they be written?
  criteria:
    Automation: How well can tools derive changelogs and versions from it?
    Clarity: How well does the log explain changes to a later reader?
    Traceability: How easily is a change linked to its reason?
    Ease: How little friction does it add for contributors?
  options:
    - name: Conventional Commits
      aliases: [semantic commits, commitlint, Angular commit convention]
      what: Each subject starts with a type and optional scope, and marks breaking changes.
      fits: Versions and changelogs should be produced automatically from history.
      misfits: Nothing consumes the prefixes, or release notes need different wording from commits.
      can: [generated changelogs, version inference, linting]
    - name: Free-form messages with guidelines
      aliases: [free-form commits, imperative subject, no convention]
      what: Authors write a short subject and a body explaining why, without a machine-readable format.
      fits: People are the only readers and review keeps the quality up.
      misfits: Tools must classify changes or link each to a ticket.
      can: [low friction, explanatory prose]
    - name: Ticket key in every message
      aliases: [Jira key prefix, issue reference, smart commits]
      what: Each message carries the identifier of the work item that it serves.
      fits: Auditors or managers must trace every change to a request.
      misfits: Outside contributors cannot see the tracker, or small fixes have no ticket.
      can: [traceability, tracker integration, linting]
    - name: Changelog fragments (Changesets, Towncrier)
      aliases: [Change files beside the code, Changesets, Towncrier, changelog fragments]
      what: Messages stay free, and each pull request adds a file describing its effect on users.
      fits: Release notes need careful wording, or several packages are versioned separately.
      misfits: An internal service has no readers for release notes.
      can: [generated changelogs, version inference]
    - name: Gitmoji
      what: Each subject starts with an emoji that signals the kind of change.
      fits: An informal team likes to scan its history visually.
      misfits: Messages must be easy to type, search and process with common tools.
      can: [visual categories, linting]
  must_haves:
    - says:
        - Changelogs and version bumps must be generated automatically
        - Tools must detect breaking changes
        - We cannot have a person choose the version and compile the notes for each release
        - The pipeline has to work out the next version by itself
      cues: [changelog, version bump, breaking change, release notes, next version]
      fails: [Free-form messages with guidelines, Ticket key in every message]
      depends: [Gitmoji]
    - says:
        - Every commit must be traceable to a ticket
        - Auditors must link each change to a work item
        - Auditors do not accept a change without a link to its issue
        - Each commit names the story that authorised it
      cues: [ticket, traceab, work item, Jira, issue, audit]
      depends: [Conventional Commits, Free-form messages with guidelines, 'Changelog fragments (Changesets, Towncrier)', Gitmoji]
    - says:
        - Contributors must not have to learn a message format
        - No commit may be rejected for its wording
        - We cannot turn away volunteers over the format of a commit
        - People have to be free to write commit messages in plain prose
      cues: [learn, rejected, wording, friction, plain prose, volunteers]
      fails: [Ticket key in every message, Gitmoji]
      depends: [Conventional Commits]
    - says:
        - Release notes must be written separately from commit messages
        - We cannot show customers a changelog made of commit subjects
        - Each pull request has to carry its own user-facing note
      cues: [separately, commit subjects, user-facing]
      fails: [Conventional Commits, Gitmoji]
      depends: [Free-form messages with guidelines, Ticket key in every message]
    - says:
        - A hook must be able to check each commit message's format
        - We cannot rely on reviewers to police commit messages
        - Commit messages have to be machine-readable
      cues: [hook, machine-readable, police, parse]
      fails: [Free-form messages with guidelines, 'Changelog fragments (Changesets, Towncrier)']

- topic: Release version numbering
  type: deployment_strategy
  asks:
    - Which versioning scheme should our releases and packages follow?
    - People cannot tell which build they have or whether upgrading is safe, so how do we number releases?
    - Adopt semantic versioning for published artefacts
    - Should releases be tagged with SemVer, a date or a commit hash?
    - We went from 2.3 to 2.4 with a breaking change and users were furious. How should we pick the numbers?
    - Builds are named things like final-v2-new, and support can't tell which is later. How should we label them?
    - We ship daily, and debating major versus minor means nothing for a hosted app. What should the tag be?
    - Our ten packages all carry different numbers and customers ask which belong together. What scheme would be clearer?
    - We have been on 0.x for five years, and people want to see how old a release is. What should we call the next?
  criteria:
    Compatibility signal: How clearly does a number tell users whether an upgrade is safe?
    Automation: How easily is the next number chosen without judgement?
    Traceability: How easily is a version tied to its source and age?
    Ecosystem fit: How well do our registries and stores accept it?
  options:
    - name: Semantic versioning
      aliases: [SemVer, semantic-release, release-please]
      what: Major, minor and patch numbers signal breaking changes, additions and fixes.
      fits: Others depend on the software's interface through version ranges.
      misfits: A continuously deployed application has no consumers to whom compatibility means anything.
      can: [compatibility signal, dependency ranges]
    - name: Calendar versioning
      aliases: [CalVer, date-based versions]
      what: The version is built from the release date and a counter.
      fits: Releases follow a schedule, and their age or support period matters most.
      misfits: Consumers need the number to warn them of breaking changes.
      can: [visible age, automatic numbering]
    - name: Commit hash as the version
      aliases: [Git SHA, commit SHA, commit hash]
      what: Each artefact is labelled with the commit from which it was built.
      fits: An internal service is deployed on every merge.
      misfits: People or package managers must tell which of two versions is newer.
      can: [exact traceability, automatic numbering]
    - name: Sequential build number
      aliases: [build number, incrementing number]
      what: Every release takes the next value of a counter.
      fits: The product needs only a simple order that support staff can quote.
      misfits: Older release lines receive patches, or compatibility must be signalled.
      can: [simple ordering, automatic numbering]
    - name: Lockstep version for all components
      aliases: [lockstep versioning, fixed versioning, release train]
      what: All packages of a product are released together under one shared number.
      fits: Components are tested and installed as a set.
      misfits: Components change at different rates and users resent empty upgrades.
      can: [known compatible sets, single changelog]
  must_haves:
    - says:
        - The version must signal breaking changes
        - Consumers must know whether an upgrade is compatible
        - We cannot let an automatic minor update break consumers
        - Clients pin version ranges and rely on the major number
      cues: [breaking, compatib, safe to upgrade, ranges, major number]
      fails: [Calendar versioning, Commit hash as the version, Sequential build number]
      depends: [Lockstep version for all components]
    - says:
        - Versions must sort in release order
        - Users must see which version is newer
        - We cannot use identifiers that give no clue which build came later
        - The app store demands a higher number for every upload
      cues: [sort, newer, monotonic, increasing, higher number, came later]
      fails: [Commit hash as the version]
    - says:
        - Each package must be released on its own
        - Components must be versioned independently
        - We cannot bump packages that have not changed
        - Teams ship their libraries on different schedules
      cues: [independent, on its own, separately, different schedules, not changed]
      fails: [Lockstep version for all components]
    - says:
        - The version must show when it was released
        - The release date must be visible in the number
        - Customers cannot be made to look up how old their installation is
        - Support periods are read from the month in the version
      cues: [release date, when it was released, year, how old, month]
      fails: [Semantic versioning, Commit hash as the version, Sequential build number]
      depends: [Lockstep version for all components]
    - says:
        - Versions must be assigned with no human judgement
        - We cannot classify every change as major, minor or patch
        - Every build gets its identifier mechanically from the pipeline
      cues: [judgement, judgment, classify, mechanically, every build]
      fails: [Semantic versioning]
      depends: [Lockstep version for all components]

- topic: Code hosting
  type: technology_selection
  asks:
    - Which platform should host our Git repositories and code review?
    - Where do we keep our source code so that the team can work on it together?
    - Migrate source control to a single hosting provider
    - Should our repos live on GitHub, GitLab or a server of our own?
    - Our code sits on a Subversion box under a desk and reviews happen by email. Where should it go?
    - Our Bitbucket Server is out of support. Where do we move the repositories?
    - After a merger, half our projects are on GitLab and half on GitHub, and we pay for both. Which do we keep?
    - Source code may not leave our network, but we want pull requests and protected branches. What can we run?
    - Outside contributors won't sign up to our private Git server just to send a patch. Where should the project live?
  criteria:
    Collaboration: How good are its code review and reach among contributors?
    Integration: How well does it connect to our CI, tracker and identity provider?
    Control: How well does it meet our needs for access, audit and data location?
    Cost: How little does it cost in fees and administration?
  options:
    - name: GitHub
      aliases: [GitHub Enterprise]
      what: The most widely used Git host, with pull requests, automation and a large marketplace.
      fits: The team wants familiar workflows, many integrations and outside contributors.
      misfits: The platform must be open source, or run in-house without an enterprise contract.
      hosting: either
      vendor: Microsoft
      licence: proprietary
      can: [code review, built-in CI, package registry, security scanning]
    - name: GitLab
      aliases: [GitLab Self-Managed]
      what: One application for repositories, pipelines, registries and planning, with an open-source core.
      fits: The organisation wants an integrated platform that it can run itself.
      misfits: A small team cannot carry its operation, or needs features from the costly tiers.
      hosting: either
      vendor: GitLab
      can: [code review, built-in CI, package registry, security scanning]
    - name: Bitbucket
      aliases: [Bitbucket Cloud]
      what: Atlassian's Git hosting, closely linked to Jira.
      fits: The company already plans and documents its work in Atlassian products.
      misfits: The project seeks public contributors or the widest range of integrations.
      hosting: either
      vendor: Atlassian
      licence: proprietary
      can: [code review, Jira integration, built-in CI]
    - name: Azure DevOps Repos
      aliases: [Azure DevOps, Azure Repos]
      what: Git hosting within Microsoft's suite of boards, pipelines and artefact feeds.
      fits: The organisation already uses Microsoft identity and Azure Boards.
      misfits: The project is public, or the team wants the newest developer integrations.
      hosting: either
      vendor: Microsoft
      licence: proprietary
      can: [code review, branch policies, built-in CI]
    - name: Gitea or Forgejo
      aliases: [Gitea, Forgejo, Codeberg]
      what: Lightweight Git servers with pull requests, issues and workflow automation.
      fits: The team wants control of its code on modest hardware.
      misfits: Built-in security scanning and extensive compliance features are required.
      hosting: either
      licence: open-source
      can: [code review, built-in CI, package registry]
    - name: Gerrit
      aliases: [Gerrit Code Review]
      what: A Git server organised around reviewing and voting on individual commits.
      fits: A large project needs strict review rules and detailed permissions.
      misfits: Developers expect pull requests, issues and CI in one product.
      hosting: self-hosted
      licence: open-source
      can: [review by commit, detailed permissions]
  must_haves:
    - says:
        - CI pipelines must be built into the platform
        - We will not run a separate build server
        - We cannot run a separate Jenkins beside the repositories
        - Code review and builds have to be in one product
      cues: [pipelines, CI/CD, built-in CI, build server, Jenkins, one product]
      fails: [Gerrit]
    - says:
        - It must work in an air-gapped network
        - It must run with no internet connection
        - Source code may not be stored on any system connected to the internet
        - Developers work on a disconnected classified network
      cues: [air-gap, air gap, no internet, isolated network, disconnected, classified]
      depends: [GitHub, Bitbucket, Azure DevOps Repos]
    - says:
        - Secret and vulnerability scanning must be built in
        - The platform must scan our code for security flaws
        - We cannot buy a separate product to find leaked credentials and insecure dependencies
        - The platform itself has to flag known CVEs in merge requests
      cues: [scan, SAST, vulnerabilit, CVE, leaked]
      fails: [Gitea or Forgejo, Gerrit]
      depends: [Bitbucket, Azure DevOps Repos]
    - says:
        - It must run on our own small server with little memory
        - We cannot dedicate a large machine to an in-house Git server
        - The whole installation has to fit on one small virtual machine
      cues: [little memory, small server, small virtual machine, large machine, Raspberry Pi]
      fails: [GitHub, GitLab, Bitbucket, Azure DevOps Repos]
      depends: [Gerrit]
    - says:
        - Anybody must be able to fork the project and propose changes
        - We cannot invite each outside contributor to our organisation
        - The project is developed in public with community pull requests
      cues: [fork, outside contributor, in public, community]
      fails: [Azure DevOps Repos]
      depends: [Gerrit, Gitea or Forgejo]

- topic: Open source licence for our project
  type: technology_selection
  asks:
    - Under which open source licence should we release our project?
    - What may other people and companies do with the code that we publish?
    - Choose a permissive or copyleft license for the repository
    - How do we publish our source without a competitor selling it as a service?
    - Our public repo has no LICENSE file, and a company is asking whether they can use it. What do we put there?
    - A cloud vendor sells a hosted copy of our code and gives nothing back. What terms should we publish under?
    - Customers' lawyers refuse our library because it is GPL. Should we change that?
    - We want anyone who modifies our code to share the changes, yet still allow linking from closed products. Which terms fit?
    - We are about to make our SDK public, and legal is asking about patent grants and attribution. What should we choose?
  criteria:
    Adoption: How readily will companies and individuals use the code?
    Reciprocity: How well does it ensure that improvements are shared?
    Patent protection: How clearly does it grant and defend patent rights?
    Compatibility: How well does it combine with our dependencies and business model?
  options:
    - name: MIT licence
      aliases: [MIT, BSD, ISC]
      what: A short permissive licence that asks only that its notice be kept.
      fits: The aim is the widest use with the least legal reading.
      misfits: The project needs an express patent grant or wants changes shared.
      licence: open-source
      can: [proprietary use, GPL compatibility]
    - name: Apache License
      aliases: [Apache-2.0, Apache 2.0, Apache licence]
      what: A permissive licence with an express patent grant and rules for notices.
      fits: Companies will use and contribute to the code and want patent clarity.
      misfits: Closed forks are unacceptable, or the code must combine with older GPL-only code.
      licence: open-source
      can: [proprietary use, patent grant]
    - name: GNU GPL
      aliases: [GPL, GPLv3, GPLv2, General Public License]
      what: A copyleft licence under which distributed derivative works must offer their source on the same terms.
      fits: An application and its distributed forks should remain free software.
      misfits: The code is a library for proprietary products, or rivals would only host it.
      licence: open-source
      can: [strong copyleft, dual licensing]
    - name: GNU AGPL
      aliases: [AGPL, AGPLv3, Affero]
      what: A copyleft licence that also requires modified source to be offered to users over a network.
      fits: The product is a server, and those who host modified versions should share them.
      misfits: Adoption by companies matters, since many forbid it by policy.
      licence: open-source
      can: [network copyleft, patent grant, dual licensing]
    - name: Weak copyleft (MPL, LGPL)
      aliases: [MPL, Mozilla Public License, LGPL, EPL]
      what: Distributed changes to the covered files or library must be shared, but surrounding code need not.
      fits: A library should be usable in closed products while its own improvements stay open.
      misfits: Users want no obligations, or the whole derived product should be open.
      licence: open-source
      can: [proprietary use, limited copyleft]
    - name: Source-available licence (BUSL, FSL)
      aliases: [Business Source License, BUSL, BSL, Functional Source License, Elastic License]
      what: The source is published, but competing or production use is restricted, often for a set period.
      fits: A company must stop others selling its product as a service.
      misfits: The project must count as open source to distributions, foundations or contributors.
      licence: source-available
      can: [limits on competitors, visible source]
  must_haves:
    - says:
        - Companies must be able to embed it in closed-source products
        - Use in proprietary software must be allowed
        - Our customers' lawyers refuse anything that obliges them to release their own source
        - Partners link the library into commercial products that they keep private
      cues: [closed-source, closed source, proprietary, embed, commercial products, their own source]
      fails: [GNU GPL, GNU AGPL]
      depends: ['Weak copyleft (MPL, LGPL)', 'Source-available licence (BUSL, FSL)']
    - says:
        - Those who distribute modified versions must share their changes
        - Derivative works must stay open
        - Nobody may ship a closed fork of our work
        - Improvements have to be published under the same terms
      cues: [share their changes, derivative, stay open, modifications, share-alike, closed fork, same terms]
      fails: [MIT licence, Apache License, 'Source-available licence (BUSL, FSL)']
      depends: ['Weak copyleft (MPL, LGPL)']
    - says:
        - It must include an express patent grant
        - Contributors must grant their patent rights
        - Legal has refused any licence that is silent on patents
        - Users need protection from contributors' patent claims
      cues: [patent]
      fails: [MIT licence]
      depends: [GNU GPL, 'Weak copyleft (MPL, LGPL)', 'Source-available licence (BUSL, FSL)']
    - says:
        - Competitors must not be allowed to sell it as a service
        - Cloud providers must not resell it
        - We cannot let a cloud provider offer our product as its own hosted edition
        - Only we may charge for a managed version
      cues: [competitor, resell, as a service, competing, cloud provider, hosted edition, managed version]
      fails: [MIT licence, Apache License, GNU GPL, GNU AGPL, 'Weak copyleft (MPL, LGPL)']
    - says:
        - It must be approved by the OSI
        - It must meet the Open Source Definition
        - We cannot use terms that Linux distributions reject as non-free
        - Our funder requires a recognised open source licence
      cues: [OSI, Open Source Definition, Open Source Initiative, non-free, recognised open source]
      fails: ['Source-available licence (BUSL, FSL)']
    - says:
        - Those who run a modified version over a network must publish its source
        - Nobody may host a changed copy and keep the changes secret
        - The duty to share source has to cover SaaS use
      cues: [over a network, network use, SaaS, changed copy]
      fails: [MIT licence, Apache License, GNU GPL, 'Weak copyleft (MPL, LGPL)', 'Source-available licence (BUSL, FSL)']
