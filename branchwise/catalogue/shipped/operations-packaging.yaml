- topic: Container base image
  type: technology_selection
  asks:
    - Which base image should our containers be built on?
    - Our images are huge and scanners flag packages that we never use; what should they start from?
    - Standard Docker base image
    - Should the FROM line be Alpine, Debian slim or distroless?
    - Trivy reports hundreds of CVEs in operating system packages that our app never touches. What should we build on?
    - Since moving to Alpine, Python wheels compile from source and musl causes odd DNS bugs. What should we start from?
    - A 15 MB Go binary ships inside a 900 MB ubuntu:latest image. What should go underneath it?
    - Every Dockerfile starts from something different, including end-of-life CentOS. Which parent image do we standardise on?
    - Security wants no shell or package manager in production containers, but developers like to exec in. Which image do we pick?
  criteria:
    Attack surface: How few unneeded packages and vulnerabilities does it carry?
    Compatibility: How well do our runtime and native dependencies work on it?
    Debugging: How easily can we investigate a running container?
    Size: How small and quick to pull is the result?
  options:
    - name: Alpine Linux
      aliases: [Alpine]
      what: A very small distribution built on musl and BusyBox, with a package manager.
      fits: Images should be small but still have a shell.
      misfits: Native dependencies expect glibc, so they break, slow down or must be compiled.
      licence: open-source
      can: [small size, shell, package manager]
    - name: Debian slim or Ubuntu
      aliases: [Debian, Debian slim, Ubuntu, python slim, node slim]
      what: A trimmed mainstream distribution with glibc and apt.
      fits: The application has native dependencies and the team wants few surprises.
      misfits: Scanners must report almost nothing, or images must be minimal.
      licence: open-source
      can: [glibc, shell, package manager]
    - name: Distroless
      aliases: [Google distroless, chiselled Ubuntu, chiseled Ubuntu]
      what: An image with only the language runtime and its libraries, and no shell.
      fits: Production images should hold as little as possible and are built in stages.
      misfits: Start-up scripts need a shell, or extra system packages are required.
      licence: open-source
      can: [glibc, small size, no shell]
    - name: Hardened images (Chainguard, Wolfi)
      aliases: [Chainguard, Wolfi, Docker Hardened Images]
      what: Minimal, signed images that a vendor rebuilds as soon as fixes appear.
      fits: Customers or auditors demand almost no known vulnerabilities, with proof of origin.
      misfits: The versions or guarantees needed require a subscription that the team cannot afford.
      can: [frequent patches, signed images, bill of materials]
    - name: Scratch
      aliases: [FROM scratch, empty base image]
      what: An empty image that holds only the files copied into it.
      fits: The program is one static binary, as with Go or Rust.
      misfits: The application needs an interpreter, shared libraries or a shell.
      can: [smallest size, no shell]
    - name: Red Hat Universal Base Image (UBI)
      aliases: [Red Hat Universal Base Image, UBI, Red Hat UBI, RHEL]
      what: Redistributable images made from Red Hat Enterprise Linux packages.
      fits: The software runs on OpenShift or is sold to customers who require Red Hat support.
      misfits: The team needs recent packages or has no tie to Red Hat.
      vendor: Red Hat
      can: [glibc, long support, FIPS mode]
  must_haves:
    - says:
        - Our native dependencies need glibc
        - Prebuilt binaries must run without recompiling for musl
        - We cannot recompile the supplier's libraries for a different libc
        - Prebuilt Python wheels and binary drivers have to work as they are
      cues: [glibc, musl, native dependenc, manylinux, libc, wheels]
      fails: [Alpine Linux, Scratch]
    - says:
        - Production images must contain no shell
        - No package manager may ship in the image
        - Security has refused images in which an intruder could run commands
        - The runtime image holds the application and its libraries and nothing else
      cues: [no shell, no package manager, without a shell]
      fails: [Alpine Linux, Debian slim or Ubuntu]
      depends: [Red Hat Universal Base Image (UBI)]
    - says:
        - We need a shell inside the container
        - Our entrypoint is a shell script
        - We cannot give up logging in to a running container to debug it
        - Our entry point is a script that calls ordinary Unix tools
      cues: [need a shell, shell script, exec into, bash, entrypoint script, kubectl exec]
      fails: [Distroless, Scratch]
      depends: ['Hardened images (Chainguard, Wolfi)']
    - says:
        - Cryptography must be FIPS validated
        - We need FIPS images for government customers
        - We may not ship uncertified encryption modules
        - Government customers require a certified OpenSSL build
      cues: [FIPS, FedRAMP, validated crypto]
      fails: [Alpine Linux]
      depends: [Debian slim or Ubuntu, Distroless, Scratch, 'Hardened images (Chainguard, Wolfi)']
    - says:
        - Base images must need no paid subscription
        - We cannot pay a supplier for access to pinned image versions
        - Anybody has to be able to pull and rebuild our images free of charge
      cues: [subscription, free of charge, paid, cannot pay]
      fails: []
      depends: ['Hardened images (Chainguard, Wolfi)']
    - says:
        - A supplier must fix image vulnerabilities under contract
        - Customers will not accept a base with only community support
        - We need guaranteed deadlines for CVE fixes
      cues: [under contract, community support, vendor support, SLA for, CVE fixes]
      fails: [Alpine Linux, Distroless]
      depends: [Debian slim or Ubuntu, Red Hat Universal Base Image (UBI), Scratch]

- topic: Container image build tool
  type: technology_selection
  asks:
    - Which tool should build our container images?
    - How do we turn source code into an image in CI when the runners may not run Docker?
    - Dockerfiles or buildpacks for image builds
    - How should each service be packaged as an OCI image?
    - Security has banned privileged Docker-in-Docker and mounting docker.sock on the runners. How do we produce images now?
    - Fifty repositories each have a copied, slightly different Dockerfile that nobody maintains. Could we get images without writing them?
    - docker build takes twenty minutes because layers are never cached, and we now need arm64 too. What should we build with?
    - Our pipelines rely on Kaniko, which has been archived. What do we replace it with?
    - Building the same commit twice gives different image digests, and auditors want them reproducible. What should assemble them?
  criteria:
    Flexibility: How freely can we control what goes into the image?
    Speed: How quick are repeated builds?
    Build security: How few privileges does a build need?
    Upkeep: How little must each team write and maintain?
  options:
    - name: Dockerfile with BuildKit
      aliases: [Dockerfile, Dockerfiles, BuildKit, Buildx, docker build]
      what: A file of steps is run by Docker's builder, with stages and layer caching.
      fits: The team wants full control through the format that everybody knows.
      misfits: Runners forbid privileged builds, or many copied Dockerfiles have to be kept patched.
      vendor: Docker
      licence: open-source
      can: [any language, multi-platform images, remote cache]
    - name: Cloud Native Buildpacks
      aliases: [Buildpacks, Paketo, kpack]
      what: A builder detects the language and produces an image with no Dockerfile.
      fits: Many conventional applications should share centrally patched images.
      misfits: Applications need unusual system packages or very small images.
      vendor: CNCF
      licence: open-source
      can: [no Dockerfile, base image rebasing, bill of materials]
    - name: Buildah or Podman
      aliases: [Buildah, Podman]
      what: Tools that build images from Dockerfiles without a daemon, optionally as an ordinary user.
      fits: CI may not expose a Docker socket, or the platform is Red Hat's.
      misfits: Builds rely on the newest BuildKit features, or runners forbid user namespaces.
      vendor: Red Hat
      licence: open-source
      can: [any language, daemonless, rootless]
    - name: Language-native builder (Jib, ko)
      aliases: [Jib, ko, .NET SDK container publish]
      what: The language's build tool lays the application over a base image and pushes it.
      fits: Services are in Java, Go or .NET and need nothing beyond the base image.
      misfits: The build must install system packages, or the language has no such tool.
      licence: open-source
      can: [daemonless, no Dockerfile, reproducible builds]
    - name: Hermetic build (Nix, Bazel)
      aliases: [Nix, Bazel, rules_oci, apko]
      what: A build system assembles image layers from pinned inputs.
      fits: Images must be identical on every build and the team already uses the system.
      misfits: It would be adopted for images alone, at a steep cost in learning.
      licence: open-source
      can: [reproducible builds, daemonless, minimal images]
  must_haves:
    - says:
        - Builds must run without a Docker daemon or privileged containers
        - Image builds must be rootless
        - Security has refused to give CI jobs root on the runner
        - Our runners are locked-down pods with no container engine
      cues: [daemon, privileged, rootless, Docker socket, Docker-in-Docker, docker.sock, DinD]
      depends: [Dockerfile with BuildKit, Cloud Native Buildpacks, Buildah or Podman]
    - says:
        - It must build our existing Dockerfiles
        - We will not rewrite our Dockerfiles
        - We cannot rewrite the build recipes of a hundred services
        - Each repository already has a Dockerfile that has to keep working
      cues: [existing Dockerfile, our Dockerfile, Containerfile]
      fails: [Cloud Native Buildpacks, 'Language-native builder (Jib, ko)', 'Hermetic build (Nix, Bazel)']
    - says:
        - The build must install system packages
        - We need to run apt during the build
        - The application cannot run without extra distribution packages
        - We have to add ffmpeg, fonts and database drivers to the image
      cues: [system package, OS package, apt, ffmpeg, distribution package]
      fails: ['Language-native builder (Jib, ko)']
      depends: [Cloud Native Buildpacks, 'Hermetic build (Nix, Bazel)']
    - says:
        - Images must be reproducible bit for bit
        - The same commit must give the same digest
        - Two builds of one commit may not differ
        - Auditors have to rebuild a release and get an identical hash
      cues: [reproducib, same digest, deterministic, identical hash]
      depends: [Dockerfile with BuildKit, Buildah or Podman, Cloud Native Buildpacks]
    - says:
        - Developers must not have to write Dockerfiles
        - We cannot keep a hand-written build recipe patched in every repository
        - Images have to be produced straight from source by convention
      cues: [write Dockerfile, no Dockerfile, without a Dockerfile, hand-written, from source]
      fails: [Dockerfile with BuildKit, Buildah or Podman]
      depends: ['Hermetic build (Nix, Bazel)']
    - says:
        - One tool must build images for every language we use
        - We cannot keep a different image builder for each stack
        - Our services are a mix of Python, Node.js, Java and Go
      cues: [every language, each stack, polyglot, any language]
      fails: ['Language-native builder (Jib, ko)']
      depends: [Cloud Native Buildpacks]

- topic: Container and artefact registry
  type: technology_selection
  asks:
    - Which container registry should store our images?
    - Where do we keep the things that our builds produce so that servers can download them?
    - Artifact repository for Docker images and private packages
    - Where should we publish internal npm, Maven or Python packages?
    - Deploys fail with toomanyrequests because we hit Docker Hub's pull limit. Where should our images be kept?
    - We move builds around with docker save and scp, and JAR files sit on a shared drive. Where should they be published?
    - Teams install shared libraries from Git URLs because we have nowhere private to push wheels and npm packages. What should we set up?
    - Our air-gapped cluster needs somewhere local to pull images from, with scanning and access control. What do we run?
    - The old Nexus server keeps filling with tags and snapshots, and nobody wants to maintain it. Where do we move them?
  criteria:
    Integration: How easily do our pipelines and runtimes authenticate to it?
    Formats: How well does it cover the kinds of package that we publish?
    Security: How well does it scan, sign and control access?
    Cost: How low are the charges and the work of running it?
  options:
    - name: Code host's registry (GitHub Packages, GitLab)
      aliases: [GHCR, ghcr.io, GitHub Container Registry, GitHub Packages, GitLab Container Registry]
      what: Images and packages are stored beside the repository, under its permissions.
      fits: CI runs on the same host and the team wants no further service.
      misfits: Production should pull from nearby with cloud identities, independently of the code host.
      hosting: either
      can: [container images, language packages, repository permissions]
    - name: Docker Hub
      aliases: [DockerHub, docker.io]
      what: The default public registry, which also offers private repositories.
      fits: Images are published for anybody to find and pull.
      misfits: Pull limits disrupt builds, or images must stay on a private network.
      hosting: managed
      vendor: Docker
      licence: proprietary
      can: [container images, public distribution]
    - name: Amazon ECR
      aliases: [ECR, Elastic Container Registry]
      what: The AWS image registry, with IAM access, scanning and lifecycle rules.
      fits: Images run on ECS, EKS or Lambda.
      misfits: Most pulls come from outside AWS, or language packages belong in the same place.
      hosting: managed
      vendor: Amazon
      licence: proprietary
      needs: [AWS]
      can: [container images, scanning, replication]
    - name: Universal repository (Artifactory, Nexus)
      aliases: [Artifactory, JFrog, Nexus, Sonatype Nexus, Cloudsmith]
      what: One server hosts and proxies images and packages of nearly every format.
      fits: A large organisation wants one controlled source for all its dependencies.
      misfits: Only images are needed, so its cost and administration are excessive.
      hosting: either
      can: [container images, language packages, upstream proxying]
    - name: Harbor
      what: A registry that the team runs itself, with scanning, replication and project permissions.
      fits: Images must stay on premises or in a disconnected network.
      misfits: Nobody wants to run its database and storage, or language packages are needed.
      hosting: self-hosted
      vendor: CNCF
      licence: open-source
      can: [container images, scanning, replication, upstream proxying]
    - name: Azure Container Registry
      aliases: [ACR]
      what: The Azure image registry, with Entra ID access and geo-replication.
      fits: Images run on AKS, Container Apps or App Service.
      misfits: Language packages are needed too, or private networking is wanted on lower tiers.
      hosting: managed
      vendor: Microsoft
      licence: proprietary
      needs: [Azure]
      can: [container images, replication, private endpoints]
    - name: Google Artifact Registry
      aliases: [GCP Artifact Registry, GAR]
      what: The Google Cloud store for images and language packages.
      fits: Images run on GKE or Cloud Run.
      misfits: Most pulls come from outside Google Cloud.
      hosting: managed
      vendor: Google
      licence: proprietary
      needs: [Google Cloud]
      can: [container images, language packages, scanning, upstream proxying]
  must_haves:
    - says:
        - It must hold language packages as well as images
        - We publish npm and Maven packages
        - We will not run a second repository for libraries
        - JARs, wheels and images all have to live in one place
      cues: [npm, Maven, NuGet, PyPI, language package]
      fails: [Docker Hub, Amazon ECR, Harbor, Azure Container Registry]
      depends: ['Code host''s registry (GitHub Packages, GitLab)']
    - says:
        - It must work in an air-gapped network
        - Servers pull images with no internet access
        - Production may not pull anything from outside the site
        - Our clusters have no route to the internet
      cues: [air-gap, airgap, air gap, offline, disconnected, no internet]
      fails: [Docker Hub, Amazon ECR, Azure Container Registry, Google Artifact Registry]
      depends: ['Code host''s registry (GitHub Packages, GitLab)']
    - says:
        - It must proxy and cache public registries
        - We need a pull-through cache
        - Builds may not fail because an upstream registry throttles us
        - Public images have to be fetched through a local copy
      cues: [proxy, pull-through, mirror, upstream, throttl]
      fails: [Docker Hub]
      depends: ['Code host''s registry (GitHub Packages, GitLab)']
    - says:
        - Stored images must be scanned for vulnerabilities
        - The registry must report known CVEs
        - We may not deploy an image that has not been checked for known flaws
        - Security needs a report on the packages in everything that is pushed
      cues: [scan, vulnerabilit, CVE]
      depends: ['Code host''s registry (GitHub Packages, GitLab)', Docker Hub, 'Universal repository (Artifactory, Nexus)', Azure Container Registry]
    - says:
        - Production must be able to pull images when the code host is down
        - Deployments may not depend on our source control provider
        - Images have to be stored beside the cluster and pulled over a private endpoint
      cues: [code host, source control, private endpoint, beside the cluster]
      fails: ['Code host''s registry (GitHub Packages, GitLab)']
      depends: [Docker Hub]
    - says:
        - We must not have a separate repository product to buy or run
        - Nobody can administer a registry server and its storage
        - The registry has to come with a platform that we already pay for
      cues: [registry server, already pay, separate repository, new vendor]
      fails: ['Universal repository (Artifactory, Nexus)', Harbor]
      depends: [Docker Hub]

- topic: Application configuration
  type: design_pattern
  asks:
    - How should applications receive their configuration in each environment?
    - Where do settings such as URLs and timeouts live when they differ between test and production?
    - Externalised runtime configuration
    - Should settings come from environment variables, files or a central store?
    - We rebuild the app for each environment because host names are hard-coded in the source. Where should such values come from?
    - People pass .env files around, and production broke because one setting was missing. How should we supply settings?
    - Changing one timeout means editing application.properties in twenty services and redeploying them all. Is there a better place for it?
    - Values come from YAML files, command-line flags and a database table, and nobody knows which wins. What should we settle on?
    - Operators want to adjust limits and log levels without a restart, with a history of changes. Where should the app read them?
  criteria:
    Simplicity: How little code and infrastructure does it need?
    Traceability: How easily can we review and undo a change?
    Agility: How quickly can a setting change in running services?
    Resilience: How well do services start when other systems are down?
  options:
    - name: Environment variables
      aliases: [env vars, twelve-factor config, 12-factor, dotenv]
      what: The platform passes settings to the process as named strings when it starts.
      fits: Settings are few and flat, and one build runs in every environment.
      misfits: Settings are nested or must change without a restart.
      can: [any language, no dependencies]
    - name: Configuration files per environment
      aliases: [config files, YAML config, appsettings.json, Spring profiles, TOML config]
      what: A file of defaults is overlaid by a file for each environment, all kept in version control.
      fits: Settings are structured and should be reviewed like code.
      misfits: Values change more often than releases, or many services share them.
      can: [structured values, version control]
    - name: Central configuration server (Consul, Spring Cloud Config)
      aliases: [Spring Cloud Config, Consul KV, etcd, config server, Nacos]
      what: Services fetch their settings from a shared server and watch for changes.
      fits: Many services share settings that must change while they run.
      misfits: The team does not want another critical service on which start-up depends.
      hosting: self-hosted
      can: [live reload, shared settings]
    - name: Kubernetes ConfigMaps
      aliases: [ConfigMap, ConfigMaps]
      what: The cluster stores settings and presents them to pods as files or variables.
      fits: Services run on Kubernetes and settings are deployed with their manifests.
      misfits: Settings are shared beyond the cluster or edited by non-engineers.
      needs: [Kubernetes]
      can: [structured values, mounted files]
    - name: Settings table in the database
      aliases: [database settings, settings table, database-backed configuration]
      what: Settings are rows that administrators edit through the application.
      fits: Business settings change often or differ by tenant.
      misfits: Values are needed before the database is reachable, or changes must be reviewed first.
      can: [live reload, per-tenant values, admin editing]
    - name: AWS Parameter Store or AppConfig
      aliases: [Parameter Store, SSM, AppConfig]
      what: AWS stores versioned settings that services read under IAM permissions.
      fits: Services on AWS need central settings with nothing to operate.
      misfits: The application must also run offline or outside AWS.
      hosting: managed
      vendor: Amazon
      licence: proprietary
      needs: [AWS]
      can: [shared settings, change history, live reload]
    - name: Azure App Configuration
      what: Azure stores labelled settings that its client libraries load and refresh.
      fits: Services on Azure need central settings with references to Key Vault.
      misfits: The application must also run offline or outside Azure.
      hosting: managed
      vendor: Microsoft
      licence: proprietary
      needs: [Azure]
      can: [shared settings, change history, live reload]
  must_haves:
    - says:
        - Settings must change without a restart
        - We need to reload configuration at runtime
        - We cannot bounce the service just to alter a limit
        - Running processes have to pick up new values within seconds
      cues: [restart, reload, at runtime, redeploy, on the fly, running process]
      fails: [Environment variables]
      depends: [Configuration files per environment, Kubernetes ConfigMaps]
    - says:
        - Services must start without calling a remote system for settings
        - Configuration must work offline
        - Boot-up may not fail because a settings service is down
        - Everything needed to start has to be present on the machine
      cues: [remote, offline, external dependenc]
      fails: ['Central configuration server (Consul, Spring Cloud Config)', AWS Parameter Store or AppConfig, Azure App Configuration]
      depends: [Settings table in the database]
    - says:
        - Every change must be reviewed in version control
        - Settings must have a history in Git
        - Nobody may alter production values without a second person's approval in the repository
        - Auditors trace each setting to a commit
      cues: [version control, reviewed, in Git, pull request, commit]
      fails: [Settings table in the database]
      depends: [Environment variables, 'Central configuration server (Consul, Spring Cloud Config)', AWS Parameter Store or AppConfig, Azure App Configuration]
    - says:
        - Non-engineers must be able to edit settings
        - Administrators change values from a screen
        - Changing a threshold may not need a developer
        - Support staff have to adjust values from an admin screen
      cues: [non-engineer, non-technical, administrator, business user, admin screen, support staff]
      fails: [Environment variables, Configuration files per environment, Kubernetes ConfigMaps]
      depends: ['Central configuration server (Consul, Spring Cloud Config)', AWS Parameter Store or AppConfig, Azure App Configuration]
    - says:
        - Environment-specific values must stay out of the repository and the build
        - We may not bake production settings into the artefact
        - The same image has to be promoted unchanged, with its values supplied from outside
      cues: [bake, same image, same artefact, same artifact, out of the repository]
      fails: []
      depends: [Configuration files per environment]
    - says:
        - A shared setting must be changed once for all services on every platform
        - We cannot repeat the same edit in forty deployments
        - Servers, functions and clusters have to read from one source of truth
      cues: [changed once, same edit, source of truth, centrally]
      fails: [Environment variables, Configuration files per environment, Kubernetes ConfigMaps]
      depends: [Settings table in the database]

- topic: Local development environment
  type: technology_selection
  asks:
    - How should developers set up and run the system locally?
    - New joiners take days to get the project running, and it only works on some laptops; what do we standardise on?
    - Reproducible developer environment
    - Should we develop in containers, natively or on remote workspaces?
    - The README has thirty brew install steps, and everyone ends up with different Node and Postgres versions. How should we set up laptops?
    - Starting all our services makes a MacBook swap and its fans roar. Where should people run the stack while coding?
    - Our setup script works on macOS but not for colleagues on Windows or Linux. What gives everyone the same tools?
    - Contractors need to start coding on day one without source code on their own machines. What do we give them?
    - To try a one-line change, developers must start the database, Redis and three services in separate terminals. How do we make that one command?
  criteria:
    Onboarding: How quickly does a new machine reach a working system?
    Feedback speed: How quickly does an edit show its effect?
    Parity: How closely does it match production and other developers' machines?
    Upkeep: How little does it cost to maintain and run?
  options:
    - name: Docker Compose
      aliases: [docker-compose, Podman Compose]
      what: One file starts the application and its databases as local containers.
      fits: A handful of services and dependencies should start with one command.
      misfits: The system outgrows a laptop, or shared folders are slow on macOS and Windows.
      licence: open-source
      needs: [Docker]
      can: [backing services, one-command start, offline work]
    - name: Dev containers
      aliases: [devcontainer, devcontainers, VS Code Dev Containers, DevPod]
      what: The editor works inside a container that holds the project's whole toolchain.
      fits: Everybody should have the same tools whatever their operating system.
      misfits: Developers use editors with poor support, or build native desktop and iOS apps.
      licence: open-source
      needs: [Docker]
      can: [pinned toolchain, editor setup, offline work]
    - name: Native install with a version manager (mise, asdf)
      aliases: [mise, asdf, native setup, Homebrew, setup script]
      what: Tools run directly on the laptop, at versions named in the repository.
      fits: The stack is simple and the fastest editing and debugging matter.
      misfits: System libraries and databases differ between machines and drift over time.
      can: [native speed, offline work]
    - name: Nix development shell
      aliases: [Nix, Nix flakes, devenv, Devbox]
      what: A lock file pins every tool and library, which then run natively.
      fits: Laptops and CI need exactly the same toolchain in several languages.
      misfits: Few people know Nix, or developers use Windows without WSL.
      licence: open-source
      can: [pinned toolchain, native speed, offline work]
    - name: Local Kubernetes (kind, minikube, Tilt)
      aliases: [minikube, k3d, Tilt, Skaffold, kind cluster]
      what: A small cluster on the laptop runs the real manifests and reloads changed services.
      fits: The software depends on Kubernetes behaviour or its manifests need testing.
      misfits: Laptops are modest, or developers should not need to understand clusters.
      licence: open-source
      needs: [Kubernetes]
      can: [production manifests, backing services]
    - name: Cloud development environment (Codespaces, Coder)
      aliases: [Codespaces, GitHub Codespaces, Coder, Cloud Workstations, remote development]
      what: Each developer connects to a remote workspace made from a template.
      fits: Builds need large machines, or source code must stay off laptops.
      misfits: People work offline, or latency and running costs are unacceptable.
      hosting: either
      can: [quick onboarding, large machines, central control]
  must_haves:
    - says:
        - Developers must be able to work offline
        - It must work with no network connection
        - We cannot depend on a connection to write and test code
        - Engineers often work on trains and at sites without Wi-Fi
      cues: [offline, no network, no internet, Wi-Fi, on trains]
      fails: ['Cloud development environment (Codespaces, Coder)']
    - says:
        - Source code must not be stored on laptops
        - Code must stay off personal devices
        - Contractors may not clone the repository to their own computers
        - The code has to stay on machines inside the company's network
      cues: [on laptops, off laptops, personal device, BYOD, own computers, clone the repo]
      fails: [Docker Compose, Dev containers, 'Native install with a version manager (mise, asdf)', Nix development shell, 'Local Kubernetes (kind, minikube, Tilt)']
    - says:
        - Laptops cannot run containers or virtual machines
        - Virtualisation is disabled on our machines
        - IT has refused to allow a container engine or hypervisor on workstations
        - Our desktops are locked down, so tools have to run as ordinary programs
      cues: [cannot run containers, virtualis, virtualiz, no containers, hypervisor, container engine]
      fails: [Docker Compose, Dev containers, 'Local Kubernetes (kind, minikube, Tilt)']
    - says:
        - Everybody must have identical tools and system libraries
        - The environment must be reproducible
        - We cannot lose more days to builds that work on only one person's machine
        - Every workstation has to match CI down to the compiler and C libraries
      cues: [identical, reproducib, same versions, works on my machine, match CI]
      depends: ['Native install with a version manager (mise, asdf)', Docker Compose, 'Local Kubernetes (kind, minikube, Tilt)']
    - says:
        - It must work natively on Windows without WSL
        - IT has refused to enable a Linux subsystem on our laptops
        - Developers build with Windows tools directly in PowerShell
      cues: [WSL, natively on Windows, PowerShell, Linux subsystem]
      fails: [Nix development shell]
      depends: [Docker Compose, Dev containers, 'Native install with a version manager (mise, asdf)', 'Local Kubernetes (kind, minikube, Tilt)']
    - says:
        - One command must start the databases and brokers too
        - New starters cannot be asked to install each backing service by hand
        - The whole stack has to come up from a fresh checkout
      cues: [one command, single command, backing service, whole stack]
      fails: ['Native install with a version manager (mise, asdf)']
      depends: [Nix development shell]

- topic: Shipping software to customers' servers
  type: deployment_strategy
  asks:
    - How should we package our product for on-premises installation by customers?
    - A big client will not use our hosted service and wants to run it themselves; what do we hand over?
    - Distribution format for the self-hosted edition
    - How do customers install and upgrade our server software in their own environment?
    - A prospect will only buy if our product runs inside their air-gapped network. In what form do we deliver it?
    - We send clients a zip and a twenty-page install guide, and every upgrade needs a screen-sharing call. What should we ship?
    - Some buyers have Kubernetes, others just one VMware host, and we can support only one installer. Which should it be?
    - Enterprise customers want our SaaS inside their own AWS account, but still operated by us. How do we offer that?
    - Self-hosting users keep opening tickets about missing dependencies and wrong runtime versions. How should we bundle the server?
  criteria:
    Ease of installation: How easily can a customer's staff install and upgrade it?
    Reach: How many of our customers' environments can run it?
    Supportability: How easily can we diagnose problems that we cannot see?
    Reuse: How much does it share with the way that we run it ourselves?
  options:
    - name: Container images with Docker Compose
      aliases: [Docker Compose, Docker image, Compose bundle]
      what: Customers pull images and start them on one server from a supplied file.
      fits: The product has a few parts and most installations are small.
      misfits: Customers need high availability or forbid container runtimes.
      needs: [Docker]
      can: [single-server install, bundled dependencies]
    - name: Helm chart or Kubernetes operator
      aliases: [Helm, Helm chart, Kubernetes operator, Replicated, Zarf]
      what: Customers install the product into their own cluster from a versioned package.
      fits: Customers already run Kubernetes and need scaling and failover.
      misfits: Customers lack cluster skills, and every cluster's differences become support work.
      needs: [Kubernetes]
      can: [high availability, rolling upgrades]
    - name: Single binary or OS package
      aliases: [single binary, deb package, RPM, MSI installer, native installer]
      what: The product installs as an ordinary system service.
      fits: It is one process with few dependencies, run by traditional administrators.
      misfits: It has many services, or must be tested on many operating systems.
      can: [offline install, no container runtime]
    - name: Virtual appliance (OVA, VM image)
      aliases: [Virtual appliance, OVA, VM image, machine image, AMI]
      what: A complete machine image holds the operating system and the product.
      fits: Customers run hypervisors and want a sealed unit, often without internet access.
      misfits: The vendor does not want to patch an operating system and ship very large updates.
      can: [offline install, controlled environment]
    - name: Bring your own cloud (BYOC)
      aliases: [Bring your own cloud, BYOC, vendor-managed data plane, managed application]
      what: The vendor deploys and operates the product inside the customer's cloud account.
      fits: Customers must hold their data but do not want to operate the software.
      misfits: Customers refuse outside access, or have no cloud account.
      can: [vendor-run upgrades, customer-held data]
    - name: Dedicated single-tenant hosting
      aliases: [single-tenant SaaS, dedicated instance, private SaaS]
      what: The vendor runs a separate copy for the customer in the vendor's own cloud.
      fits: The customer's real need is isolation or a region, rather than possession.
      misfits: Data may not leave the customer's infrastructure.
      hosting: managed
      can: [vendor-run upgrades, isolation]
  must_haves:
    - says:
        - It must install in air-gapped networks
        - Customer sites have no internet access
        - The product may not call home or download anything
        - Defence customers install from media carried into a sealed network
      cues: [air-gap, airgap, air gap, offline, no internet, call home, phone home]
      fails: [Bring your own cloud (BYOC), Dedicated single-tenant hosting]
      depends: [Container images with Docker Compose, Helm chart or Kubernetes operator]
    - says:
        - Data must stay in the customer's own infrastructure
        - Customer data may never reach our systems
        - Banks have refused to let their records be held on our systems
        - Everything has to be stored and processed on machines that the client controls
      cues: [customer's own, never reach, never leave, their own]
      fails: [Dedicated single-tenant hosting]
    - says:
        - Customers must not need container or cluster skills
        - It must install without a container runtime
        - We cannot assume that buyers know how to run an orchestrator
        - The people who install it are general IT staff used to ordinary installers
      cues: [cluster skills, container runtime, without containers, no containers]
      fails: [Container images with Docker Compose, Helm chart or Kubernetes operator]
    - says:
        - Installations must be highly available
        - It must survive the loss of one server
        - A customer's system may not stop when one server dies
        - Large clients require redundancy across several nodes
      cues: [highly available, high availability, survive, failover, redundan]
      fails: [Container images with Docker Compose]
      depends: [Single binary or OS package, 'Virtual appliance (OVA, VM image)']
    - says:
        - Our staff may have no access to the installation
        - Customers forbid remote access by vendors
        - Clients have refused to give our engineers a login or tunnel
        - The customer's administrators perform every upgrade without us
      cues: [no access, remote access, vendor access, tunnel, cross-account]
      fails: [Bring your own cloud (BYOC), Dedicated single-tenant hosting]
    - says:
        - We must not be responsible for patching an operating system
        - Customers have refused black-box machine images on their networks
        - The product has to run on the client's own hardened Linux build
      cues: [operating system, black-box, black box, hardened]
      fails: ['Virtual appliance (OVA, VM image)']
      depends: [Bring your own cloud (BYOC), Dedicated single-tenant hosting]
    - says:
        - Customers must run the same container images as our hosted service
        - We cannot build and test native packages for each distribution
        - The product is a dozen containerised services that ship as they are
      cues: [same container, same images, each distribution, native packages]
      fails: [Single binary or OS package]

- topic: Device and firmware updates
  type: deployment_strategy
  asks:
    - How should we deliver over-the-air firmware updates to our devices?
    - How do we get new software onto units in the field without leaving any unable to boot?
    - OTA update mechanism for an embedded or IoT fleet
    - Should edge devices update by whole image, by package or by container?
    - A power cut during apt upgrade bricked dozens of units, which had to be posted back. How should we update them safely?
    - Every fix means a technician driving out with a USB stick or SD card. How can we do it remotely?
    - Our gateways are on metered mobile links and a full Yocto image is 800 MB. How do we send them new versions?
    - Our ESP32 boards have little flash and need signed firmware that falls back if it fails to start. What do we use?
    - We SSH into hundreds of Raspberry Pis one by one, and those offline miss the patch. How do we keep the fleet current?
  criteria:
    Recoverability: How surely does a device survive a failed update?
    Bandwidth: How little data does an update take?
    Hardware fit: How well does it suit our storage, memory and operating system?
    Fleet control: How well can we stage rollouts and know what each device runs?
  options:
    - name: A/B system image updates (Mender, RAUC)
      aliases: [Mender, RAUC, SWUpdate, A/B partitions, dual partition]
      what: A whole system image is written to a spare partition, with fallback if it fails to boot.
      fits: Linux devices are hard to reach and must survive power cuts during updates.
      misfits: Storage cannot hold two systems, or full images are too big for the link.
      can: [atomic updates, automatic rollback, kernel updates]
    - name: Container updates (balena, Greengrass)
      aliases: [balena, Greengrass, Azure IoT Edge, container-based updates]
      what: An agent on the device pulls new application containers as a fleet service directs.
      fits: Capable devices run applications that change much more often than their operating system.
      misfits: Hardware is small, and the host system still needs its own update path.
      can: [staged rollouts, layer downloads, application rollback]
    - name: Package manager updates (apt, opkg)
      aliases: [apt, opkg, deb packages, package-based updates]
      what: Devices install changed packages from a repository onto the running system.
      fits: Devices are few, reliably powered and easy to reach.
      misfits: An interrupted update can leave a device broken, and devices drift apart.
      can: [small downloads, familiar tools]
    - name: Atomic file-tree updates (OSTree)
      aliases: [OSTree, bootc, Torizon, Ubuntu Core]
      what: The device fetches only the changes to a read-only system, and switches to it at reboot.
      fits: Linux devices need rollback with small downloads and no second partition.
      misfits: Corruption of the one file system must be survivable, or the build cannot be adapted.
      can: [atomic updates, small downloads, rollback]
    - name: Dual-slot bootloader for microcontrollers (MCUboot)
      aliases: [MCUboot, ESP-IDF OTA, dual-bank flash]
      what: A small bootloader verifies new firmware in a second flash slot and swaps it in.
      fits: Devices are microcontrollers running an RTOS or no operating system.
      misfits: Flash cannot hold two images, or the device runs Linux.
      can: [signed firmware, automatic rollback]
    - name: Manual updates by USB or technician
      aliases: [USB update, manual flashing, SD card swap]
      what: Somebody installs each update at the device.
      fits: Devices are few or disconnected, or each change needs supervision.
      misfits: The fleet is large or remote, and security fixes must arrive quickly.
      can: [offline updates, supervised installation]
  must_haves:
    - says:
        - A failed update must roll back by itself
        - A power cut during an update must never brick a device
        - A unit may never be left unable to boot by an interrupted install
        - The device has to return to its last working version unaided
      cues: [roll back, rollback, brick, power cut, power loss, atomic, unable to boot, last working]
      fails: ['Package manager updates (apt, opkg)']
      depends: ['Container updates (balena, Greengrass)', Atomic file-tree updates (OSTree), Manual updates by USB or technician]
    - says:
        - It must work on microcontrollers
        - The devices run an RTOS rather than Linux
        - Our boards cannot run Linux
        - The target is a Cortex-M chip with a few hundred kilobytes of flash
      cues: [microcontroller, MCU, RTOS, ESP32, Zephyr, Cortex-M, STM32, nRF]
      fails: ['A/B system image updates (Mender, RAUC)', 'Container updates (balena, Greengrass)', 'Package manager updates (apt, opkg)', Atomic file-tree updates (OSTree)]
    - says:
        - Updates must need no site visit
        - Devices must be updated remotely
        - We cannot send an engineer to each unit
        - Thousands of devices are sealed in places that nobody can reach
      cues: [site visit, remote, over the air, over-the-air, unattended, truck roll, send an engineer]
      fails: [Manual updates by USB or technician]
    - says:
        - Downloads must be small enough for metered links
        - Devices are on slow cellular connections
        - We cannot send a whole system image over a mobile data plan
        - Each unit has a SIM with a few megabytes a month
      cues: [metered, cellular, bandwidth, satellite, delta, LoRa, NB-IoT, data plan]
      depends: ['A/B system image updates (Mender, RAUC)', 'Container updates (balena, Greengrass)']
    - says:
        - Updates must fit without a second copy of the system in storage
        - We cannot repartition the devices already in the field
        - The flash has room for only one image
      cues: [second copy, repartition, only one image, single partition]
      fails: ['A/B system image updates (Mender, RAUC)', Dual-slot bootloader for microcontrollers (MCUboot)]
      depends: [Atomic file-tree updates (OSTree), 'Container updates (balena, Greengrass)']
    - says:
        - The same mechanism must update the kernel and operating system
        - We cannot leave the host system unpatched while only applications change
        - Driver and kernel fixes have to reach every unit
      cues: [kernel, operating system, host system, root file system]
      fails: []
      depends: ['Container updates (balena, Greengrass)']
