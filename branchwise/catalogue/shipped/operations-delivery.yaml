- topic: Infrastructure as code
  type: technology_selection
  asks:
    - Which infrastructure as code tool should provision our cloud resources?
    - People create networks and databases by clicking in the console; how do we make that repeatable?
    - IaC tooling for provisioning
    - Should we define our infrastructure in Terraform, Pulumi or the cloud's own templates?
    - Nobody knows who made half our buckets, roles and security groups, and we could not rebuild them. How should we define them?
    - Setting up a new environment means following a forty-step wiki page of aws CLI commands. What should replace it?
    - Our CloudFormation templates run to thousands of lines and developers want loops and types. What should we write them in?
    - Auditors want every change to cloud resources reviewed in a pull request, with a plan shown first. What tool gives us that?
    - Terraform's licence change worries our lawyers, and the team dislikes HCL and state files anyway. What do we provision with?
  criteria:
    Coverage: How much of our cloud and third-party estate can it manage?
    Change safety: How clearly does it show what a change will do beforehand?
    Team fit: How well does its language suit the people who will write it?
    State handling: How little work is it to store state and correct drift?
  options:
    - name: Terraform or OpenTofu
      aliases: [Terraform, OpenTofu, Terragrunt, HCP Terraform]
      what: Resources are declared in HCL, and a plan shows the difference from recorded state.
      fits: Several clouds and services should be managed through one widely known workflow.
      misfits: The team wants a general-purpose language, or does not want state files to guard.
      can: [multi-cloud, plan preview, modules, drift detection]
    - name: Pulumi
      what: Resources are declared by programs in TypeScript, Python, Go and other languages.
      fits: Developers own the infrastructure and want types, tests and abstractions across clouds.
      misfits: Operators prefer plain declarations, or the team relies on Terraform skills and examples.
      vendor: Pulumi
      licence: open-source
      can: [multi-cloud, plan preview, general-purpose languages]
    - name: AWS CDK
      aliases: [CDK, Cloud Development Kit]
      what: Programs compose high-level constructs that are turned into CloudFormation stacks.
      fits: Developers build only on AWS and want sensible defaults in their own language.
      misfits: Resources span other providers, or slow CloudFormation deployments and rollbacks are unacceptable.
      vendor: Amazon
      licence: open-source
      needs: [AWS]
      can: [general-purpose languages, managed state, rollback]
    - name: AWS CloudFormation
      aliases: [CloudFormation, AWS SAM]
      what: AWS applies YAML or JSON templates as stacks and keeps their state.
      fits: The estate is all on AWS and should need no outside tool.
      misfits: Templates grow long and repetitive, and cover little beyond AWS.
      hosting: managed
      vendor: Amazon
      licence: proprietary
      needs: [AWS]
      can: [managed state, rollback, change sets]
    - name: Azure Bicep
      aliases: [Bicep, ARM templates]
      what: A declarative language for Azure Resource Manager that needs no state file.
      fits: The estate is all on Azure and new resource types are wanted early.
      misfits: Resources span other providers, or previews of changes must be exact.
      vendor: Microsoft
      licence: open-source
      needs: [Azure]
      can: [no state file, modules, change preview]
    - name: Crossplane
      aliases: [Config Connector, Kubernetes cloud operators]
      what: Kubernetes controllers create cloud resources and continually correct them.
      fits: A platform team offers self-service infrastructure through the Kubernetes API.
      misfits: There is no cluster expertise, or each change needs a reviewed plan.
      hosting: self-hosted
      vendor: CNCF
      licence: open-source
      needs: [Kubernetes]
      can: [multi-cloud, continuous reconciliation, self-service]
    - name: Ansible
      aliases: [Ansible playbooks]
      what: Playbooks call cloud modules in order, without keeping state.
      fits: Ansible already configures the servers and there are few cloud resources.
      misfits: Resources have many dependencies, or those removed from code must be deleted automatically.
      vendor: Red Hat
      licence: open-source
      can: [multi-cloud, no state file, server configuration]
  must_haves:
    - says:
        - It must manage resources in more than one cloud
        - The tool must be cloud-agnostic
        - We cannot keep a different provisioning tool for each provider
        - One tool has to cover our clouds, DNS and SaaS accounts
      cues: [multi-cloud, multicloud, more than one cloud, cloud-agnostic, several clouds, each provider, vendor-neutral]
      fails: [AWS CDK, AWS CloudFormation, Azure Bicep]
    - says:
        - Infrastructure must be written in a general-purpose language
        - We want to define resources in TypeScript or Python
        - Developers have refused to learn a DSL or write long YAML templates
        - We define resources in the same language as the application, with types and unit tests
      cues: [general-purpose, programming language, in TypeScript, in Python, DSL, same language]
      fails: [Terraform or OpenTofu, AWS CloudFormation, Azure Bicep, Ansible]
      depends: [Crossplane]
    - says:
        - Every change must be previewed before it is applied
        - Reviewers must see a plan in the pull request
        - Nothing may be changed in production until a reviewer has seen the diff
        - The change board has to see what will be created or destroyed beforehand
      cues: [preview, a plan, dry run, dry-run, change set, what-if]
      depends: [Crossplane, Ansible]
    - says:
        - We must not have state files to look after
        - There must be no state back end to run
        - We cannot take on storing and locking the tool's state ourselves
        - The provider has to keep track of what is deployed for us
      cues: [state file, state back, remote state, tfstate, state lock]
      depends: [Terraform or OpenTofu, Pulumi]
    - says:
        - Definitions must be declarative, with no program code
        - Our operators are not programmers and cannot maintain TypeScript or Python
        - Auditors have to read the resources from the file without running anything
      cues: [declarative, not programmers, imperative, no program code]
      fails: [Pulumi, AWS CDK]
    - says:
        - Provisioning must work without a running cluster
        - We cannot operate a control plane just to create resources
        - The tool has to bootstrap an empty account from a pipeline
      cues: [running cluster, control plane, bootstrap, no cluster]
      fails: [Crossplane]

- topic: Server configuration management
  type: technology_selection
  asks:
    - Which configuration management tool should set up our servers?
    - Every machine was set up by hand and they all differ; how do we keep packages and settings alike?
    - Provisioning and patching the operating system on virtual machines
    - Should we use Ansible, Puppet or baked machine images?
    - Changing sshd_config means a bash for loop over eighty hosts, and some always get missed. What should do this?
    - A server died and it took two days to remember which packages, users and cron entries it had. How do we capture that?
    - The person who wrote our Chef cookbooks has left and the agents fail silently. What should look after the machines?
    - New VMs spend twenty minutes running apt-get in a boot script that often breaks. How should we prepare them?
    - People edit files in /etc on live hosts, and auditors want proof that hardening is applied everywhere. How do we enforce it?
  criteria:
    Consistency: How well does it keep machines from drifting apart?
    Ease of adoption: How quickly can the team learn it and start?
    Scale: How well does it cope with the size of our fleet?
    Overhead: How little extra infrastructure does it need?
  options:
    - name: Ansible
      aliases: [AWX, Ansible Automation Platform]
      what: YAML playbooks are pushed to machines over SSH or WinRM, with no agent.
      fits: A small or medium fleet needs repeatable setup with little new infrastructure.
      misfits: Runs are slow on very large fleets, and drift stays until the next run.
      vendor: Red Hat
      licence: open-source
      can: [agentless, Windows, network devices]
    - name: Puppet
      aliases: [OpenVox, Puppet Enterprise]
      what: An agent on each machine regularly enforces a declared state.
      fits: Many long-lived servers must stay compliant and report their state.
      misfits: Machines are short-lived, or the team will not run its server and learn its language.
      vendor: Perforce
      can: [drift correction, reporting, Windows]
    - name: Chef
      aliases: [Chef Infra, Cinc]
      what: An agent on each machine applies recipes written in Ruby.
      fits: Configuration has complex logic and the team knows Ruby.
      misfits: Nobody knows Ruby, or agents and commercial terms are unwelcome.
      vendor: Progress
      can: [drift correction, testable recipes, Windows]
    - name: Immutable machine images (Packer)
      aliases: [Packer, golden images, baked AMIs, EC2 Image Builder, immutable infrastructure]
      what: Configuration is baked into an image, and machines are replaced rather than changed.
      fits: Stateless machines scale up and down and must start quickly and identically.
      misfits: Servers hold state, or small fixes cannot wait for a rebuild.
      can: [fast start-up, rollback, identical machines]
    - name: Salt
      aliases: [SaltStack]
      what: A master sends states and commands to agents over a message bus.
      fits: Thousands of machines need fast remote execution and reactions to events.
      misfits: The fleet is small, or nobody wants a master server to secure.
      vendor: Broadcom
      licence: open-source
      can: [remote execution, drift correction, Windows]
    - name: Shell scripts and cloud-init
      aliases: [cloud-init, user data, shell scripts, Bash scripts]
      what: A script installs and configures everything when the machine first boots.
      fits: There are few machines and their setup is short.
      misfits: Running machines need later changes, since scripts are seldom safe to repeat.
      can: [agentless, first-boot setup]
    - name: NixOS
      aliases: [Nix]
      what: The whole operating system is built from one declaration and switched atomically.
      fits: Exact reproducibility and rollback matter, and the team knows Nix.
      misfits: Policy requires a mainstream distribution, or few people can read Nix.
      licence: open-source
      can: [reproducible builds, rollback]
  must_haves:
    - says:
        - No agent may be installed on the servers
        - It must be agentless
        - Security has refused any extra daemon on production hosts
        - The machines can be reached by SSH and have to stay free of resident software
      cues: [agent, SSH only, only SSH, daemon]
      fails: [Puppet, Chef]
      depends: [Salt]
    - says:
        - Drift must be corrected automatically
        - Manual changes on a server must be reverted
        - Manual edits on a server may not survive until the next deployment
        - Hosts have to return to the approved baseline by themselves
      cues: [drift, revert, continuously enforce, baseline, manual edit]
      fails: [Shell scripts and cloud-init]
      depends: [Ansible, Immutable machine images (Packer), NixOS]
    - says:
        - It must manage Windows servers
        - Our fleet mixes Linux and Windows
        - We cannot use a tool that handles only Linux
        - Half the fleet is Windows Server joined to Active Directory
      cues: [Windows, WinRM, IIS]
      fails: [NixOS]
      depends: [Shell scripts and cloud-init]
    - says:
        - Servers must be updated in place
        - The machines are long-lived and cannot be replaced
        - We cannot rebuild a machine for every change
        - The servers hold data and stay in service for years
      cues: [in place, in-place, long-lived, cannot be replaced, rebuild, reimage, re-image]
      fails: [Immutable machine images (Packer)]
      depends: [Shell scripts and cloud-init]
    - says:
        - Servers must accept no inbound management connections
        - Security has refused SSH access to production hosts
        - Machines sit behind NAT and have to fetch their own configuration
      cues: [inbound, no SSH, behind NAT, pull-based]
      fails: []
      depends: [Ansible, NixOS]
    - says:
        - Running servers must never be modified, only replaced
        - Nobody and no tool may change a host after it boots
        - Policy requires immutable infrastructure built from an approved image
      cues: [immutable, only replaced, after it boots, approved image]
      fails: [Ansible, Puppet, Chef, Salt]
      depends: [Shell scripts and cloud-init, NixOS]

- topic: Continuous integration service
  type: technology_selection
  asks:
    - Which CI/CD service should run our build and test pipelines?
    - What should compile the code and run the tests each time somebody pushes?
    - Continuous integration platform
    - Should we replace our Jenkins build server, and with what?
    - People forget to run the tests before merging and main is broken most mornings. What should check each pull request?
    - Our build box is a pile of outdated plugins and Groovy scripts that one person understands. What do we move to?
    - Commits wait forty minutes for a free runner and the bill for build minutes keeps rising. Where should builds run?
    - We are moving our repositories to GitHub and the old .travis.yml no longer runs. What takes its place?
    - Releases are compiled on someone's laptop, and now we need Linux, Windows and macOS builds on every commit. What should run them?
  criteria:
    Integration: How well does it work with our code host and cloud?
    Speed: How quickly do builds start and finish?
    Operability: How little work is it to maintain?
    Cost: How low is the bill at our volume of builds?
  options:
    - name: GitHub Actions
      aliases: [GH Actions, GHA, GitHub workflows]
      what: Workflows in the repository run on GitHub's runners or on the team's own.
      fits: The code is on GitHub and the team wants checks on pull requests with little setup.
      misfits: The code lives elsewhere, or heavy builds make hosted runners costly.
      hosting: either
      vendor: GitHub
      licence: proprietary
      needs: [GitHub]
      can: [hosted runners, own runners, macOS builds, matrix builds]
    - name: GitLab CI/CD
      aliases: [GitLab CI, GitLab pipelines]
      what: Pipelines are built into GitLab, along with its registry and environments.
      fits: The code is on GitLab, whether hosted or self-managed.
      misfits: The code lives elsewhere and would have to be mirrored.
      hosting: either
      vendor: GitLab
      needs: [GitLab]
      can: [hosted runners, own runners, review apps]
    - name: Jenkins
      aliases: [CloudBees CI, Jenkinsfile]
      what: An automation server that is extended by plugins and scripted in Groovy.
      fits: Builds need unusual hardware or integrations inside a private network.
      misfits: Nobody has time to patch the controller and keep its plugins working.
      hosting: self-hosted
      licence: open-source
      can: [own runners, any code host, offline operation]
    - name: CircleCI
      aliases: [Circle CI]
      what: A dedicated CI service with caching, test splitting and many machine sizes.
      fits: Large test suites must run in parallel without a fleet of runners to manage.
      misfits: The code host's own CI is enough, and another vendor would hold secrets.
      hosting: either
      vendor: CircleCI
      licence: proprietary
      can: [hosted runners, test splitting, macOS builds]
    - name: Azure Pipelines
      aliases: [Azure DevOps, Azure DevOps Pipelines]
      what: The build and release service of Azure DevOps, with environments and approvals.
      fits: The organisation uses Azure DevOps or builds mainly for Windows and .NET.
      misfits: Work is centred on another code host and a second system adds nothing.
      hosting: either
      vendor: Microsoft
      licence: proprietary
      can: [hosted runners, approvals, macOS builds, Windows builds]
    - name: Buildkite
      what: A hosted control plane hands jobs to agents that usually run on the team's machines.
      fits: A large repository needs dynamic pipelines and a big fleet of its own runners.
      misfits: The team is small, or no part of the system may be hosted outside.
      hosting: managed
      vendor: Buildkite
      licence: proprietary
      can: [own runners, dynamic pipelines, macOS builds]
    - name: AWS CodeBuild and CodePipeline
      aliases: [CodeBuild, CodePipeline]
      what: AWS services that run builds and chain them into release stages.
      fits: Builds must stay inside the AWS account and use its roles and networks.
      misfits: Developers want simple configuration and rich feedback on pull requests.
      hosting: managed
      vendor: Amazon
      licence: proprietary
      needs: [AWS]
      can: [IAM roles, private network builds]
    - name: Google Cloud Build
      aliases: [Cloud Build]
      what: A Google Cloud service that runs each build step in a container.
      fits: The pipeline mostly builds images and deploys them to Google Cloud.
      misfits: Builds need macOS or Windows, or elaborate pipeline logic.
      hosting: managed
      vendor: Google
      licence: proprietary
      needs: [Google Cloud]
      can: [container builds, private network builds]
  must_haves:
    - says:
        - It must build on macOS
        - We need to compile iOS apps
        - We cannot ship the iPhone app from Linux runners
        - The pipeline has to compile and sign on Apple machines
      cues: [macOS, iOS, Xcode, iPhone, Mac runner]
      fails: [Google Cloud Build]
      depends: [Jenkins, AWS CodeBuild and CodePipeline, GitLab CI/CD]
    - says:
        - It must work in an air-gapped network
        - Builds run with no internet access
        - The build system may not connect to anything outside our network
        - Development takes place on a sealed network with no route out
      cues: [air-gap, airgap, air gap, no internet, offline]
      fails: [Buildkite, AWS CodeBuild and CodePipeline, Google Cloud Build]
      depends: [GitHub Actions, CircleCI, Azure Pipelines]
    - says:
        - Jobs must run on our own hardware
        - Tests need runners attached to our lab devices
        - Builds may not execute on a supplier's machines
        - Tests have to run on rigs and servers in our lab
      cues: [own hardware, own runners, lab device, hardware-in-the-loop, self-hosted runner, own machines, our lab]
      fails: [AWS CodeBuild and CodePipeline, Google Cloud Build]
    - says:
        - There must be no build server for us to maintain
        - Nobody can look after a CI server
        - Nobody can be spared to patch a controller and its plugins
        - The pipeline service has to be upgraded and kept up for us
      cues: [build server, CI server, maintain, plugins, controller]
      fails: [Jenkins]
    - says:
        - It must build from our existing Bitbucket or Subversion repositories
        - We cannot move or mirror the code to another host
        - Our source lives in Perforce and is staying there
      cues: [Bitbucket, Subversion, Perforce, Gerrit, mirror the code]
      fails: [GitHub Actions, GitLab CI/CD]
      depends: [CircleCI, Azure Pipelines, Buildkite, AWS CodeBuild and CodePipeline, Google Cloud Build]
    - says:
        - No supplier beyond our code host may hold our source or secrets
        - Procurement has refused another vendor for builds
        - Pipelines have to run on a platform with which we already have a contract
      cues: [another vendor, new vendor, new supplier, additional vendor, code host]
      fails: [CircleCI, Buildkite]
      depends: [Azure Pipelines, AWS CodeBuild and CodePipeline, Google Cloud Build]

- topic: Deployment and GitOps tool
  type: deployment_strategy
  asks:
    - Which continuous delivery or GitOps tool should deploy our services?
    - Should the pipeline push changes to the cluster, or should the cluster pull them from Git?
    - What is running no longer matches the repository; what should apply releases to each environment?
    - Deployment automation and promotion between environments
    - Engineers run kubectl apply from their laptops and nobody can say which version is live. What should do the deploying?
    - Releasing means logging in to each server, running git pull and restarting the service. How do we automate it?
    - Security objects to our pipeline holding admin credentials for the production cluster. How else can changes get there?
    - Moving a build from test to staging to production takes tickets and copied image tags, with no record of approvals. What should handle it?
    - Hotfixes made with kubectl edit linger unnoticed across our twelve clusters. What would keep them in line with Git?
  criteria:
    Traceability: How easily can we see what runs where, and who changed it?
    Security: How well does it limit who holds production credentials?
    Target coverage: How well does it reach all the places to which we deploy?
    Operability: How little work is it to run?
  options:
    - name: Argo CD
      aliases: [ArgoCD, Argo GitOps, OpenShift GitOps]
      what: A controller keeps clusters in step with Git and shows their state in a web interface.
      fits: Several teams deploy to Kubernetes and want to see differences and health.
      misfits: Targets are not Kubernetes, or one small application does not justify running it.
      hosting: either
      vendor: CNCF
      licence: open-source
      needs: [Kubernetes]
      can: [drift correction, web interface, multi-cluster]
    - name: Flux
      aliases: [FluxCD, Flux CD]
      what: A set of small controllers in each cluster pulls and applies manifests from Git or a registry.
      fits: A platform team wants light, self-contained clusters configured entirely through resources.
      misfits: Developers expect a central dashboard out of the box, or targets are not Kubernetes.
      hosting: either
      vendor: CNCF
      licence: open-source
      needs: [Kubernetes]
      can: [drift correction, image automation, Helm releases]
    - name: Push deployments from the CI pipeline
      aliases: [push-based deployment, deploy from CI, GitHub Actions, GitLab CI, kubectl apply]
      what: The last pipeline step runs the deployment commands against each environment.
      fits: There are few services, or targets mix clusters, functions and servers.
      misfits: CI must not hold production access, or manual changes need to be undone automatically.
      can: [any target, approvals]
    - name: Release orchestrator (Octopus, Harness, Spinnaker)
      aliases: [Octopus Deploy, Octopus, Harness, Spinnaker]
      what: A dedicated server promotes releases through environments with approvals and an audit trail.
      fits: Many applications go to mixed targets under formal change control.
      misfits: A small team cannot justify its cost or upkeep.
      hosting: either
      can: [any target, approvals, promotion, web interface]
    - name: Deploy over SSH (Kamal, Capistrano, Ansible)
      aliases: [Kamal, Capistrano, Ansible, SSH deploy scripts]
      what: A command-line tool connects to each server and switches it to the new release.
      fits: The application runs on a handful of plain servers.
      misfits: Machines come and go automatically, or workloads run on a cluster.
      licence: open-source
      can: [plain servers, rollback]
    - name: AWS CodeDeploy
      aliases: [CodeDeploy]
      what: An AWS service that rolls releases out to EC2, ECS and Lambda.
      fits: The team is on AWS and wants traffic shifting with rollback on alarms.
      misfits: Workloads run on Kubernetes or in another cloud.
      hosting: managed
      vendor: Amazon
      licence: proprietary
      needs: [AWS]
      can: [traffic shifting, rollback]
    - name: Google Cloud Deploy
      what: A Google Cloud service that promotes releases through GKE and Cloud Run targets.
      fits: The team is on Google Cloud and wants approvals with nothing to run.
      misfits: Drift must be corrected continually, or most targets lie outside Google Cloud.
      hosting: managed
      vendor: Google
      licence: proprietary
      needs: [Google Cloud]
      can: [promotion, approvals, canary releases]
  must_haves:
    - says:
        - Drift from Git must be corrected automatically
        - Manual changes to the cluster must be reverted
        - Manual edits in production may not be left standing
        - What is running has to be brought back to match the repository continuously
      cues: [drift, reconcil, revert, self-heal, manual edit, manual change]
      fails: [Push deployments from the CI pipeline, 'Deploy over SSH (Kamal, Capistrano, Ansible)', AWS CodeDeploy, Google Cloud Deploy]
      depends: ['Release orchestrator (Octopus, Harness, Spinnaker)']
    - says:
        - CI must not hold production credentials
        - Deployments must be pulled from inside the network
        - Security has refused to put a kubeconfig or production keys in the build system
        - The cluster has to fetch its own changes, as nothing outside can reach it
      cues: [credentials, pull-based, pulled, inbound, kubeconfig, production keys]
      fails: [Push deployments from the CI pipeline, 'Deploy over SSH (Kamal, Capistrano, Ansible)']
      depends: ['Release orchestrator (Octopus, Harness, Spinnaker)', AWS CodeDeploy, Google Cloud Deploy]
    - says:
        - It must also deploy to virtual machines
        - Some targets are outside Kubernetes
        - We cannot use a tool that targets only clusters
        - Half of our services run on plain Linux and Windows servers
      cues: [virtual machine, VM, outside Kubernetes, non-Kubernetes, bare metal, Windows server, EC2]
      fails: [Argo CD, Flux]
      depends: [Google Cloud Deploy]
    - says:
        - Developers need a web interface showing what is deployed
        - It must come with a dashboard
        - Developers cannot be expected to check releases from the command line
        - Everybody has to see on one screen which version runs where
      cues: [web interface, dashboard, UI, console, one screen]
      fails: ['Deploy over SSH (Kamal, Capistrano, Ansible)']
      depends: [Flux, Push deployments from the CI pipeline]
    - says:
        - We must not have another deployment system to run or pay for
        - Nobody can look after extra controllers or a release server
        - Releases have to use the pipeline tooling that we already have
      cues: [another deployment, extra controller, release server, additional tool, new tool]
      fails: [Argo CD, Flux, 'Release orchestrator (Octopus, Harness, Spinnaker)']
      depends: [AWS CodeDeploy, Google Cloud Deploy]

- topic: Kubernetes manifest packaging
  type: technology_selection
  asks:
    - How should we template and package our Kubernetes manifests?
    - We copy the same cluster YAML for every service and environment; how do we stop repeating it?
    - Helm charts or Kustomize overlays
    - How do we vary Kubernetes resource definitions between staging and production?
    - We run sed and envsubst over deployment.yaml to swap image tags and replica counts. Is there a cleaner way?
    - Adding one label meant editing sixty nearly identical Deployment, Service and Ingress files. How do we share the common parts?
    - Our charts are a thicket of Go templates and nindent, and values.yaml is unreadable. What else could we write them in?
    - The k8s/staging and k8s/prod folders began as copies and now differ in ways nobody intended. How should we organise them?
    - Developers want types and unit tests for their pod specs rather than finding indentation mistakes at apply time. How should we generate them?
  criteria:
    Readability: How easily can a reviewer tell what will be applied?
    Reuse: How well does it remove repetition across services and environments?
    Validation: How early does it catch mistakes?
    Tool support: How well do our deployment tools and people know it?
  options:
    - name: Helm
      aliases: [Helm charts, Helmfile]
      what: Versioned charts of text templates are filled from values files and installed as releases.
      fits: The same application is installed many times, or by other people.
      misfits: Templated YAML becomes hard to read and debug as options multiply.
      vendor: CNCF
      licence: open-source
      needs: [Kubernetes]
      can: [versioned packages, rollback, conditionals]
    - name: Kustomize
      aliases: [kustomization overlays]
      what: Overlays patch a base of plain manifests for each environment.
      fits: The team's own services differ only slightly between environments.
      misfits: Configuration needs loops and conditions, or must be distributed as a package with parameters.
      licence: open-source
      needs: [Kubernetes]
      can: [overlays, built into kubectl]
    - name: Plain YAML manifests
      aliases: [raw manifests, raw YAML, plain YAML, static manifests]
      what: Each resource is written out in full and applied as it stands.
      fits: There are few services and one or two environments.
      misfits: Copies for each environment multiply and drift apart.
      needs: [Kubernetes]
      can: [no extra tools, exact review]
    - name: Configuration language (Jsonnet, CUE)
      aliases: [Jsonnet, Tanka, CUE, Timoni, KCL, Pkl]
      what: Manifests are generated from a language designed for composing data.
      fits: A platform team maintains many similar services and wants shared abstractions.
      misfits: Occasional contributors would have to learn an unfamiliar language.
      licence: open-source
      can: [functions, shared libraries, conditionals]
    - name: Manifests from code (cdk8s, Pulumi)
      aliases: [cdk8s, Pulumi]
      what: A program in a general-purpose language produces the resources.
      fits: Developers want types, unit tests and their usual editor.
      misfits: Operators want to read the configuration directly, without a build step.
      licence: open-source
      can: [type checking, unit tests, conditionals]
  must_haves:
    - says:
        - Others must be able to install it as a versioned package
        - We distribute the application to customers' clusters
        - We cannot ask outside users to edit our files to install the product
        - Each release has to be published as one numbered bundle with settings
      cues: [versioned package, distribut, customers, third parties]
      fails: [Plain YAML manifests]
      depends: [Kustomize, 'Configuration language (Jsonnet, CUE)', 'Manifests from code (cdk8s, Pulumi)']
    - says:
        - Manifests must stay valid YAML with no templating
        - We will not learn a template language
        - The team has refused to put placeholders and curly braces in YAML
        - Every file has to be an ordinary resource that kubectl can read
      cues: [no templat, template language, valid YAML, template-free, Go templat, placeholder, curly]
      fails: [Helm, 'Configuration language (Jsonnet, CUE)', 'Manifests from code (cdk8s, Pulumi)']
    - says:
        - Environments must share one definition without duplication
        - We must not copy manifests for each environment
        - We cannot maintain a separate set of files for each cluster
        - Development, staging and production differ by only a few values from a common base
      cues: [duplicat, copy, DRY, one definition, common base]
      fails: [Plain YAML manifests]
    - says:
        - We need loops and conditionals
        - Resources must be generated from a list
        - We cannot write out the same resource by hand for fifty tenants
        - Resources have to be produced from a list and switched on by a setting
      cues: [loop, conditional, generated, from a list, iterat]
      fails: [Kustomize, Plain YAML manifests]
    - says:
        - Contributors must not have to learn a new language
        - We cannot expect application teams to write anything but YAML
        - Operators have to edit the configuration without programming
      cues: [new language, but YAML, without programming, DSL]
      fails: ['Configuration language (Jsonnet, CUE)']
      depends: ['Manifests from code (cdk8s, Pulumi)', Helm]

- topic: Release rollout strategy
  type: deployment_strategy
  asks:
    - Should we use blue-green, canary or rolling deployments?
    - How do we put a new version live without taking the site down or breaking it for everyone?
    - Zero-downtime release and rollback strategy
    - How should production traffic move from the old version to the new one?
    - Every release shows users 502 errors for a few minutes, so we ship at midnight on Sundays. How should we switch versions?
    - Last week's bad build hit every customer at once. How can we try a version on a small share first?
    - Going back after a faulty release takes forty minutes because the old version is already gone. How do we make that instant?
    - We want staff to get each new version first, then friendly customers, then everyone. How should we stage it?
    - We rewrote a critical service and want to see it handle real requests before anyone depends on it. How do we cut over?
  criteria:
    Blast radius: How few users does a bad release reach?
    Rollback: How quickly can we return to the previous version?
    Simplicity: How little tooling and routing does it need?
    Cost: How little spare capacity does it take?
  options:
    - name: Blue-green deployment
      aliases: [blue/green, red-black deployment, slot swap, deployment slots]
      what: The new version starts beside the old, and all traffic switches over at once.
      fits: A release should be checked in place first and be reversible in seconds.
      misfits: Double capacity is too costly, or both versions cannot share the database schema.
      can: [zero downtime, instant rollback]
    - name: Canary release
      aliases: [canary, progressive delivery, Argo Rollouts, Flagger]
      what: A small share of traffic goes to the new version, and grows while its metrics stay healthy.
      fits: Traffic is high and monitoring is good enough to reveal a bad release early.
      misfits: There is too little traffic to judge by, or no weighted routing.
      can: [zero downtime, gradual exposure, automatic rollback]
    - name: Rolling update
      aliases: [rolling deployment, rolling restart]
      what: Instances are replaced a few at a time while the rest keep serving.
      fits: Services are stateless and consecutive versions are compatible.
      misfits: Rollback must be instant, or two versions must never serve together.
      can: [zero downtime, little spare capacity]
    - name: Dark launch behind feature flags
      aliases: [feature flags, feature toggles, dark launch]
      what: New code is deployed switched off, then enabled for chosen users.
      fits: Features should be released separately from deployments, to particular groups.
      misfits: The change is to the runtime or infrastructure, or old flags are never removed.
      can: [gradual exposure, instant rollback, user targeting]
    - name: Recreate in a maintenance window
      aliases: [recreate, big bang deployment, stop and start, maintenance window]
      what: The old version stops completely before the new one starts.
      fits: Short planned downtime is acceptable and versions must not overlap.
      misfits: Users expect service at all hours, or releases are frequent.
      can: [one version at a time, no spare capacity]
    - name: Ring deployment
      aliases: [deployment rings, wave rollout, staged rollout by region]
      what: A release moves through groups of tenants or regions, with a pause after each.
      fits: There are many separate installations, and some customers accept changes earlier than others.
      misfits: There is one shared installation, or several live versions are too much to support.
      can: [gradual exposure, customer targeting]
    - name: Shadow traffic
      aliases: [traffic mirroring, shadow deployment]
      what: The new version receives copies of live requests, and its responses are discarded.
      fits: A rewrite must be proved under real load before any user depends on it.
      misfits: Requests have side effects, and a separate cutover is still needed afterwards.
      can: [no user impact, real load]
  must_haves:
    - says:
        - Releases must cause no downtime
        - The service stays available during a deployment
        - The business has refused any maintenance window
        - Customers use the service around the clock and it has to stay up while we deploy
      cues: [downtime, stays available, outage, interruption, maintenance window, around the clock, 24/7]
      fails: [Recreate in a maintenance window]
    - says:
        - Rollback must take seconds
        - We must be able to switch back instantly
        - We cannot wait for a redeployment to undo a bad release
        - The previous version has to be ready to take traffic again instantly
      cues: [rollback, roll back, switch back, revert, undo, previous version]
      fails: [Rolling update, Recreate in a maintenance window]
      depends: [Ring deployment, Shadow traffic]
    - says:
        - A release must reach a small share of users first
        - Exposure must grow gradually
        - A new version may not go to every customer at once
        - We expose a few users to each build and watch error rates before widening it
      cues: [small share, percent, gradual, subset, blast radius, few users]
      fails: [Blue-green deployment, Recreate in a maintenance window, Shadow traffic]
      depends: [Rolling update]
    - says:
        - We cannot run a duplicate production environment
        - There is no budget for double capacity
        - Finance has refused to pay for twice the servers during a release
        - Deployments have to fit on the hardware that we already have
      cues: [duplicate, double, spare capacity, second environment, twice, extra capacity]
      fails: [Blue-green deployment]
      depends: [Shadow traffic]
    - says:
        - Two versions must never run at the same time
        - Old and new code cannot coexist
        - Old and new code may not use the database simultaneously
        - Every user has to be on the same build at any moment
      cues: [two versions, coexist, mixed versions, old and new, same build, side by side]
      fails: [Canary release, Rolling update, Shadow traffic]
      depends: [Blue-green deployment, Dark launch behind feature flags, Ring deployment]
    - says:
        - It must work without weighted traffic routing
        - Our load balancer cannot split requests between versions
        - We have no mesh or proxy that can steer part of the traffic
      cues: [weighted, cannot split, no mesh, traffic splitting]
      fails: [Canary release, Shadow traffic]
      depends: [Ring deployment]
    - says:
        - Unreleased code must not be present in production
        - Auditors have refused switches that change behaviour outside a release
        - It has to cover runtime and operating system upgrades with no change to application code
      cues: [unreleased code, dormant code, no toggles, application code]
      fails: [Dark launch behind feature flags]

- topic: Feature flag system
  type: technology_selection
  asks:
    - Which feature flag service should we use?
    - How do we switch a feature on for some users, or off in a hurry, without deploying?
    - Feature toggle management
    - Should we buy a feature flagging tool or build our own?
    - Our toggles are environment variables, so turning one off needs a restart and an engineer. Where should they live?
    - The code is littered with if statements listing the customer IDs that get the beta. What should manage that?
    - Product managers want to enable a new screen for ten per cent of accounts by themselves. What do we give them?
    - LaunchDarkly's renewal quote is steep for our thirty on/off switches. What else would do?
    - Our home-made switches table has no audit trail, and nobody knows who flipped the kill switch. What should we use?
  criteria:
    Targeting: How precisely can we choose who gets a feature?
    Governance: How well does it record and control changes to flags?
    Cost: How low is the bill as users and services grow?
    Simplicity: How little is there to integrate and run?
  options:
    - name: Hosted flag service (LaunchDarkly)
      aliases: [LaunchDarkly, ConfigCat, Split.io, DevCycle]
      what: A vendor holds flags and targeting rules and sends changes to its SDKs.
      fits: Many teams need targeting, approvals and audit trails across many platforms.
      misfits: There are few flags, or the cost and an outside dependency are unwelcome.
      hosting: managed
      licence: proprietary
      can: [user targeting, percentage rollouts, audit log]
    - name: Self-hostable flag server (Unleash, Flagsmith)
      aliases: [Unleash, Flagsmith, Flipt, flagd]
      what: A flag server with SDKs and a console that the team can run itself.
      fits: Targeting is needed while user data stays on the team's own infrastructure.
      misfits: Nobody wants another service to run, or the controls needed are only in paid editions.
      hosting: either
      can: [user targeting, percentage rollouts, web console]
    - name: Flags in configuration files
      aliases: [environment variables, static flags, config flags]
      what: Flags are settings that ship with each deployment.
      fits: A few switches hide unfinished work and deployments are quick.
      misfits: Flags must change at once, differ by user or be set by non-engineers.
      can: [version control, no dependencies]
    - name: Flags in our own database
      aliases: [Flipper, django-waffle, Togglz, in-house flags, database-backed flags]
      what: A library or small module reads flags from the application's database.
      fits: One application needs runtime switches for each user or tenant.
      misfits: Many services and clients need the same flags, with caching and auditing to build.
      hosting: self-hosted
      can: [runtime changes, user targeting]
    - name: Experimentation platform (GrowthBook, PostHog)
      aliases: [GrowthBook, PostHog, Statsig, Optimizely]
      what: Flags come together with analytics that measure the effect of each variant.
      fits: Product teams run A/B tests as well as rollouts.
      misfits: Only operational switches are needed, so event collection is wasted effort.
      hosting: either
      can: [experiments, user targeting, percentage rollouts]
    - name: AWS AppConfig
      aliases: [AppConfig]
      what: An AWS service that deploys flags gradually and rolls back on alarms.
      fits: Back-end services on AWS need flags without a further vendor.
      misfits: Browsers and mobile apps need flags directly, or product staff want an easy console.
      hosting: managed
      vendor: Amazon
      licence: proprietary
      needs: [AWS]
      can: [runtime changes, automatic rollback, validation]
    - name: Azure App Configuration
      what: An Azure settings store with feature flags and targeting filters.
      fits: Services on Azure, especially in .NET, need flags beside their settings.
      misfits: The team needs approval workflows or rich client-side SDKs.
      hosting: managed
      vendor: Microsoft
      licence: proprietary
      needs: [Azure]
      can: [runtime changes, user targeting, percentage rollouts]
    - name: Firebase Remote Config
      what: A Google service that delivers parameter values to mobile and web apps by audience.
      fits: The flags are mainly for mobile apps that already use Firebase.
      misfits: Most flags belong to back-end services or need approval workflows.
      hosting: managed
      vendor: Google
      licence: proprietary
      can: [user targeting, experiments, mobile SDKs]
  must_haves:
    - says:
        - Flags must change without a deployment
        - We need a kill switch that works at runtime
        - We cannot wait for a release to turn a broken feature off
        - On-call staff have to flip a switch and see it take effect in seconds
      cues: [without a deploy, without deploy, redeploy, kill switch, runtime, restart]
      fails: [Flags in configuration files]
    - says:
        - We must target individual users or a percentage of them
        - Features are enabled tenant by tenant
        - A feature may not be switched on for everybody at once
        - We enable features for named customers and beta groups first
      cues: [target, percentage, segment, per user, tenant, cohort, beta]
      fails: [Flags in configuration files]
    - says:
        - It must analyse the results of A/B tests
        - Experiment statistics must be built in
        - We cannot work out by hand which variant won
        - The tool has to report each variant's effect on conversion
      cues: [A/B, experiment, statistic, variant, conversion]
      fails: [Flags in configuration files, Flags in our own database]
      depends: ['Self-hostable flag server (Unleash, Flagsmith)', Hosted flag service (LaunchDarkly), AWS AppConfig, Azure App Configuration]
    - says:
        - Product managers must be able to change flags themselves
        - Non-engineers need a console for flags
        - Turning a feature on may not need a developer or a pull request
        - Support and marketing staff operate the switches from a console
      cues: [product manager, non-engineer, non-technical, non-developer, product owner, marketing, support staff]
      fails: [Flags in configuration files]
      depends: [Flags in our own database, AWS AppConfig, Azure App Configuration]
    - says:
        - User attributes must never be sent to a third party
        - Legal has refused another processor of customer identifiers
        - Flags have to be evaluated entirely inside our network
      cues: [third party, third-party, subprocessor, inside our network, user attributes]
      fails: [Hosted flag service (LaunchDarkly), Firebase Remote Config]
      depends: ['Experimentation platform (GrowthBook, PostHog)']
    - says:
        - We must not have another service to operate
        - Nobody can run a flag server and its database
        - The team has no capacity for extra infrastructure
      cues: [another service, flag server, extra infrastructure, new infrastructure]
      fails: []
      depends: ['Self-hostable flag server (Unleash, Flagsmith)', 'Experimentation platform (GrowthBook, PostHog)']
    - says:
        - Ready-made SDKs and an audit trail must come with it
        - We cannot spend time building our own flag tooling
        - Web, mobile and back-end clients all need flags out of the box
      cues: [SDK, out of the box, building our own, home-grown]
      fails: [Flags in our own database, Flags in configuration files]
      depends: [AWS AppConfig, Azure App Configuration]

- topic: Test and preview environments
  type: deployment_strategy
  asks:
    - Should we use a shared staging environment or ephemeral preview environments?
    - People queue for the one test server and overwrite each other's changes; where should they try their work?
    - Pre-production environment strategy
    - Where do reviewers and QA see a branch running before it is merged?
    - Staging is always broken by somebody's half-finished branch, and QA lose days waiting. How should we arrange this?
    - Designers only see a change after it is merged, or through screenshots. How can they click through it earlier?
    - We pay for dev1 to dev9, booked through a Slack channel and mostly idle. What should we have instead?
    - With eighty services, a full copy per branch is too expensive. Where do engineers try a change against the rest?
    - End-to-end runs fail because other people alter the data on the shared UAT server. Where should they run?
  criteria:
    Isolation: How well does it keep one change from disturbing another?
    Fidelity: How closely does it resemble production?
    Cost: How little infrastructure does it take?
    Upkeep: How little work are its automation and test data?
  options:
    - name: Shared staging environment
      aliases: [shared staging, single staging, UAT environment, pre-production environment]
      what: One long-lived copy of production receives every change before release.
      fits: The team is small, or outside systems need one stable address to test against.
      misfits: Many changes compete for it, and its data and settings drift.
      can: [stable address, realistic integrations]
    - name: Ephemeral preview environment per pull request
      aliases: [Ephemeral environment per pull request, preview environments, review apps, ephemeral environments, PR environments]
      what: Automation creates a complete environment for each branch and removes it afterwards.
      fits: The stack is quick to create and reviewers want to try each change alone.
      misfits: The system is large, or its data and third-party connections are hard to copy.
      can: [isolation, shareable previews, automatic clean-up]
    - name: Long-lived environment per team
      aliases: [team environments, developer sandboxes, environment per developer]
      what: Each team or developer keeps a standing copy of the system.
      fits: A few teams need independence, and environments are slow to create.
      misfits: Copies sit idle, cost money and fall behind production.
      can: [team isolation, stable address]
    - name: Request-routed sandboxes on a shared baseline
      aliases: [Signadot, Telepresence, mirrord, header-based routing]
      what: Only the changed service is deployed, and tagged requests reach it through a shared environment.
      fits: There are too many services to copy for every change.
      misfits: Services do not pass request context on, or changes affect shared databases and queues.
      can: [shareable previews, small footprint]
    - name: Throwaway stack in CI (Testcontainers, Compose)
      aliases: [Throwaway stack in CI, Testcontainers, Docker Compose in CI, kind in CI]
      what: The pipeline starts the application and its dependencies in containers for one test run.
      fits: Automated tests give enough confidence and dependencies run in containers.
      misfits: People need to click through the change, or managed cloud services must be exercised.
      can: [isolation, repeatable data]
    - name: Testing in production behind flags
      aliases: [testing in production, no staging]
      what: Changes go straight to production, visible at first only to testers.
      fits: Flags, monitoring and quick rollback are mature, and staging cannot be made realistic.
      misfits: Rules demand sign-off before production, or a mistake could damage real data.
      can: [real data, no extra environments]
  must_haves:
    - says:
        - Each change must be tested in isolation
        - Branches must not interfere with one another
        - Teams cannot keep queuing for one test system and overwriting each other's builds
        - Every branch needs a deployment and data of its own
      cues: [isolat, interfere, in parallel, own environment, overwrit, queuing, every branch]
      fails: [Shared staging environment, Testing in production behind flags]
      depends: [Long-lived environment per team, Request-routed sandboxes on a shared baseline]
    - says:
        - Testing must never touch production data
        - Changes need sign-off before they reach production
        - Compliance has refused to let untested code near real customer records
        - Changes have to be accepted on a separate system before they go live
      cues: [production data, sign-off, before production, customer data, live data, real customer]
      fails: [Testing in production behind flags]
    - says:
        - Reviewers must be able to open the change in a browser
        - Stakeholders need a link for manual testing
        - Designers cannot review a feature from test logs alone
        - The product owner clicks through every change before it is merged
      cues: [browser, stakeholder, manual test, URL, a link, click, designer]
      fails: ['Throwaway stack in CI (Testcontainers, Compose)']
    - says:
        - Partners need a permanent test address
        - Third parties integrate with a stable test environment
        - Outside integrators cannot follow a host name that keeps changing
        - The payment provider sends test callbacks to one fixed endpoint
      cues: [permanent, stable, partner, third part, fixed endpoint, callback, allow-list]
      fails: [Ephemeral preview environment per pull request, 'Throwaway stack in CI (Testcontainers, Compose)']
      depends: [Request-routed sandboxes on a shared baseline, Testing in production behind flags]
    - says:
        - We cannot run more than one copy of the whole system for testing
        - The mainframe and supplier sandboxes exist only once and cannot be cloned
        - The budget covers a single non-production environment
      cues: [more than one copy, be cloned, single non-production, only one, mainframe]
      fails: [Ephemeral preview environment per pull request, Long-lived environment per team]
      depends: ['Throwaway stack in CI (Testcontainers, Compose)']
    - says:
        - It must work without passing routing headers between services
        - We cannot change every service to forward request context
        - Our legacy services and queues drop tracing headers
      cues: [header, request context, propagat]
      fails: [Request-routed sandboxes on a shared baseline]

- topic: Load testing tool
  type: technology_selection
  asks:
    - Which load testing tool should we use?
    - How do we find out how many users the system can take before it falls over?
    - Performance and stress testing framework
    - What should simulate peak traffic against our API before launch?
    - The site collapsed during the last big promotion and another is coming. What do we use to rehearse the rush?
    - Our only performance check is curl in a loop or ab against the home page. What can mimic real user journeys?
    - Our .jmx files are unreviewable XML that only one tester can edit. What could developers script instead?
    - A contract promises 2,000 requests a second at a p95 under 300 ms. What do we prove that with?
    - Slowdowns under concurrency only appear after release. What can hammer the API with virtual users and fail the build?
  criteria:
    Scripting: How easily can our team write and review realistic scenarios?
    Load generation: How much traffic can it produce from modest hardware?
    Protocols: How well does it cover the protocols that we use?
    Automation: How well does it report results and fail a pipeline?
  options:
    - name: k6
      aliases: [Grafana k6, k6 Cloud]
      what: A load generator that runs JavaScript scenarios and checks them against thresholds.
      fits: Developers keep tests in the repository and run them in CI.
      misfits: Scripts need Node.js modules, or protocols that only extensions provide.
      hosting: either
      vendor: Grafana Labs
      licence: open-source
      can: [thresholds, gRPC, WebSockets, browser tests]
    - name: Apache JMeter
      aliases: [JMeter, BlazeMeter]
      what: A Java tool whose test plans are built in a graphical editor and extended by plugins.
      fits: Testers prefer not to code, or must load databases and message queues directly.
      misfits: Its XML plans are hard to review, and a thread for each user takes much memory.
      hosting: either
      vendor: Apache Software Foundation
      licence: open-source
      can: [graphical editor, many protocols, distributed load]
    - name: Locust
      what: User behaviour is written as Python code and spread over worker processes.
      fits: The team knows Python and scenarios need custom logic or client libraries.
      misfits: Very high request rates must come from few machines.
      hosting: either
      licence: open-source
      can: [distributed load, custom clients, live web interface]
    - name: Gatling
      what: An asynchronous load generator scripted in Java, Kotlin, Scala or JavaScript.
      fits: A JVM team wants typed scenarios, high load and detailed reports.
      misfits: Distributed runs are needed without the commercial edition.
      hosting: either
      vendor: Gatling
      can: [thresholds, HTML reports, WebSockets]
    - name: Artillery
      what: A Node.js tool with YAML or TypeScript scenarios that can run on serverless workers.
      fits: A JavaScript team wants to reuse npm packages or Playwright scripts.
      misfits: One machine must generate very heavy load.
      hosting: either
      licence: open-source
      needs: [Node.js]
      can: [distributed load, browser tests, WebSockets]
    - name: Command-line benchmarker (wrk, Vegeta, hey)
      aliases: [wrk, Vegeta, ApacheBench, oha]
      what: A small program sends HTTP requests to an endpoint and reports latency.
      fits: One endpoint needs a quick measurement.
      misfits: Tests must follow user journeys with sign-in and changing data.
      licence: open-source
      can: [high request rates, quick setup]
  must_haves:
    - says:
        - Tests must follow multi-step user journeys
        - Scenarios include signing in and carrying a session
        - Hammering a single URL is not acceptable as a test
        - Each virtual user has to log in, fill a basket and check out
      cues: [journey, multi-step, scenario, session, log in, checkout, user flow]
      fails: ['Command-line benchmarker (wrk, Vegeta, hey)']
    - says:
        - Tests must be reviewable code in the repository
        - We want load tests as code
        - We will not keep test plans as XML made in a GUI
        - Scripts have to be diffed in pull requests like any other source
      cues: [as code, reviewable, version control, code review, pull request, XML]
      depends: [Apache JMeter, 'Command-line benchmarker (wrk, Vegeta, hey)']
    - says:
        - Scenarios must be written in Python
        - Tests must reuse our Python client
        - Our testers cannot write JavaScript or Scala, only Python
        - The tests have to import our existing Python SDK
      cues: [in Python, Python client, Python librar, only Python, Python SDK]
      fails: [k6, Apache JMeter, Gatling, Artillery, 'Command-line benchmarker (wrk, Vegeta, hey)']
    - says:
        - Load must come from many machines at once
        - We need distributed load generation
        - A single generator cannot produce enough traffic
        - The test has to be driven from a fleet of workers
      cues: [distributed, many machines, several regions, generator, fleet]
      depends: [k6, Gatling, 'Command-line benchmarker (wrk, Vegeta, hey)']
    - says:
        - Testers must be able to build tests without programming
        - Our QA staff cannot write code
        - Test plans have to be recorded and edited in a graphical tool
      cues: [without programming, cannot write code, graphical, no-code]
      fails: [Locust, Gatling]
      depends: [k6, Artillery, 'Command-line benchmarker (wrk, Vegeta, hey)']
    - says:
        - Scripts must be written in JavaScript or TypeScript
        - Our developers will not maintain tests in anything but TypeScript
        - The team knows only JavaScript
      cues: [in JavaScript, in TypeScript, only JavaScript, but TypeScript]
      fails: [Apache JMeter, Locust, 'Command-line benchmarker (wrk, Vegeta, hey)']
