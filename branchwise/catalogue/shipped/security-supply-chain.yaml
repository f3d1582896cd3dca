- topic: Dependency updates
  type: technology_selection
  asks:
    - How should we keep third-party dependencies up to date?
    - Do we use Renovate or Dependabot?
    - Our libraries fall years behind until upgrading hurts; how do we keep up?
    - Automated pull requests for package version bumps
    - npm outdated lists two hundred packages and nobody has time to go through them. How do we stay current?
    - An urgent patch took three weeks because we were four major versions behind. How do we avoid drifting again?
    - The bot opens dozens of version bumps every Monday and we ignore them all. How can they be grouped or merged automatically?
    - We raise the same library's version by hand in forty repositories. What could do that for us?
    - Our lock file only changes when somebody happens to remember. What routine should we adopt for upgrades?
  criteria:
    Freshness: How promptly do fixes and new versions reach us?
    Noise: How little review work does it create?
    Coverage: How many of our package managers and repositories does it handle?
    Set-up: How little configuration and hosting does it need?
  options:
    - name: Dependabot
      aliases: [GitHub Dependabot]
      what: GitHub's built-in bot opens pull requests for outdated and vulnerable dependencies.
      fits: Code is on GitHub and the team wants updates with almost no set-up.
      misfits: Many repositories need shared rules, or versions sit in files that it does not understand.
      vendor: GitHub
      needs: [GitHub]
      can: [update pull requests, security updates, grouping]
    - name: Renovate
      aliases: [Renovate Bot, Mend Renovate]
      what: A configurable bot that updates many kinds of dependency on most code hosts.
      fits: Monorepos or many repositories need grouping, schedules, shared presets and automatic merging.
      misfits: Its configuration takes learning, and it needs a runner or a third-party app.
      hosting: either
      vendor: Mend
      licence: open-source
      can: [update pull requests, grouping, automatic merging, shared presets]
    - name: Manual updates on a schedule
      aliases: [manual updates, periodic upgrade day]
      what: Somebody upgrades dependencies in a batch at regular intervals.
      fits: There are few dependencies, or every change needs manual testing.
      misfits: The chore gets skipped, and security fixes wait for the next round.
    - name: Security fixes only (Snyk)
      aliases: [Snyk, security-only updates]
      what: A scanner proposes an upgrade only when the present version has a known vulnerability.
      fits: A stable product should change as little as possible.
      misfits: Versions drift so far that an urgent fix needs a painful major upgrade.
    - name: Scheduled CI job that refreshes the lock file
      aliases: [lock file refresh, npm-check-updates, custom update script]
      what: A pipeline runs the package manager's upgrade command and opens one pull request.
      fits: There is one ecosystem and outside bots are not allowed.
      misfits: One breaking package blocks the whole batch, and the script is ours to maintain.
  must_haves:
    - says:
        - It must work on GitLab or Bitbucket
        - Our repositories are not on GitHub
        - We cannot use a bot that only works with GitHub repositories
        - All our code lives on a self-managed GitLab server
      cues: [GitLab, Bitbucket, Gitea, not on GitHub, Forgejo, Azure DevOps]
      fails: [Dependabot]
    - says:
        - Security fixes are proposed automatically
        - Vulnerable packages get a pull request within a day
        - We cannot leave a known hole open until the next upgrade day
        - A patch pull request appears within a day of an advisory
      cues: [security fix, vulnerab, CVE, advisory, known hole]
      fails: [Manual updates on a schedule]
      depends: [Scheduled CI job that refreshes the lock file]
    - says:
        - Routine updates merge automatically when tests pass
        - Minor upgrades need no human action
        - We have nobody to review each minor version bump
        - Patch releases land by themselves once the build is green
      cues: [automerge, auto-merge, merge automatically, no human, version bump, by themselves, green]
      fails: [Manual updates on a schedule, Security fixes only (Snyk)]
      depends: [Dependabot, Scheduled CI job that refreshes the lock file]
    - says:
        - No bot or outside app may have write access to our repositories
        - Security has refused automated accounts that push branches
        - Every version change is authored by a named engineer
      cues: [write access, automated account, bot account, named engineer, authored by]
      fails: [Dependabot, Renovate, Scheduled CI job that refreshes the lock file]
      depends: [Security fixes only (Snyk)]
    - says:
        - One shared update policy governs all our repositories
        - We cannot copy the same configuration into hundreds of repositories
        - Grouping and schedule rules are set centrally and inherited
      cues: [shared, preset, centrally, hundreds of repositories, inherited]
      fails: [Dependabot, Manual updates on a schedule]
      depends: [Scheduled CI job that refreshes the lock file]

- topic: Dependency and image vulnerability scanning
  type: technology_selection
  asks:
    - Which tool should scan our dependencies and container images for known vulnerabilities?
    - How do we find out that a library we ship has a published security hole?
    - Trivy, Snyk or Grype for CVE scanning in the pipeline?
    - Software composition analysis (SCA) tooling
    - When Log4Shell was announced it took days to learn which services included the library. What would tell us at once?
    - A customer scanned our Docker image and sent back a list of critical CVEs. How do we find them first?
    - npm audit prints hundreds of warnings and covers none of our Python or operating system packages. What should we use?
    - Auditors want evidence that builds fail when an open-source component has a known flaw. What do we add?
    - We produce an SBOM for each release but nothing checks it against new advisories. What should watch it?
  criteria:
    Coverage: How many of our packages and images does it understand?
    Signal: How well does it separate real risks from noise?
    Workflow: How easily do developers see and fix its findings?
    Cost: How little does it cost to license and run?
  options:
    - name: Command-line scanner (Trivy or Grype)
      aliases: [Trivy, Grype, OSV-Scanner, OWASP Dependency-Check]
      what: A tool in the pipeline compares lock files and images with public advisories.
      fits: The team wants broad scanning in any CI system without licence fees.
      misfits: There is no central triage, and released software is checked only when scanned again.
      hosting: self-hosted
      licence: open-source
      can: [image scanning, lock file scanning, offline use]
    - name: Commercial SCA platform (Snyk or Mend)
      aliases: [Commercial platform (Snyk or Mend), Snyk, Mend, Black Duck, Sonatype Lifecycle, JFrog Xray]
      what: A platform monitors projects against curated advisories and suggests fixes.
      fits: Many teams need prioritised findings, licence policies and central reports.
      misfits: Fees grow with developers, and hosted editions receive our dependency data.
      hosting: either
      licence: proprietary
      can: [image scanning, continuous monitoring, licence checks, fix suggestions]
    - name: Dependabot alerts
      aliases: [Dependabot, GitHub dependency review]
      what: GitHub matches each repository's dependency graph against its advisory database.
      fits: Code is on GitHub and the team wants alerts without any pipeline work.
      misfits: It does not inspect the operating system packages inside built images.
      hosting: managed
      vendor: GitHub
      licence: proprietary
      needs: [GitHub]
      can: [lock file scanning, continuous monitoring]
    - name: Package manager audit (npm audit or pip-audit)
      aliases: [The package manager's audit command, npm audit, pip-audit, cargo audit, govulncheck]
      what: Each ecosystem's own tool checks the project's packages against advisories.
      fits: A project in one language wants a quick check in CI.
      misfits: Each language needs its own tool, and images are not covered.
    - name: SBOM monitoring with Dependency-Track
      aliases: [Dependency-Track, SBOM monitoring]
      what: A server keeps each release's bill of materials and rechecks it as advisories appear.
      fits: Many shipped versions must be tracked for years.
      misfits: It is a server to run, and every build must supply an accurate inventory.
      hosting: self-hosted
      vendor: OWASP
      licence: open-source
      can: [continuous monitoring, licence checks, component inventory]
    - name: Container registry scanning (ECR or Harbor)
      aliases: [Scanning in the container registry, ECR scanning, Amazon Inspector, Google Artifact Analysis, Defender for Containers, Harbor scanning]
      what: The registry scans images as they are pushed, and often again later.
      fits: Everything ships as an image through one registry.
      misfits: Findings arrive after the merge, far from the developer's pull request.
      hosting: either
  must_haves:
    - says:
        - It must scan operating system packages in container images
        - Base images have to be covered
        - We cannot leave the base image's own libraries unchecked
        - Findings have to cover the Debian and Alpine packages that we ship
      cues: [container, image, operating system, Debian, Alpine, OS package]
      fails: [Dependabot alerts, Package manager audit (npm audit or pip-audit)]
      depends: [SBOM monitoring with Dependency-Track]
    - says:
        - We are alerted to new vulnerabilities without a rebuild
        - Released software is monitored continuously
        - We cannot wait for the next build to learn that a shipped release is affected
        - Versions already in production are rechecked whenever an advisory appears
      cues: [continuous, monitor, without a rebuild, alerted, already in production, shipped release, rechecked]
      depends: [Command-line scanner (Trivy or Grype), Package manager audit (npm audit or pip-audit), Container registry scanning (ECR or Harbor)]
    - says:
        - Scanning must work without internet access
        - Our builds are air-gapped
        - Our build machines may not call any outside service
        - The vulnerability database is carried into an isolated network
      cues: [air-gap, offline, internet, isolated network, outside service, disconnected]
      depends: [Commercial SCA platform (Snyk or Mend), Dependabot alerts, Package manager audit (npm audit or pip-audit), SBOM monitoring with Dependency-Track, Container registry scanning (ECR or Harbor)]
    - says:
        - A vulnerable dependency blocks the pull request
        - Findings must appear before the merge
        - Nobody may merge a change that brings in a critical CVE
        - The check fails in code review, before anything is published
      cues: [pull request, before the merge, merge request, merge, code review, gate]
      fails: [Container registry scanning (ECR or Harbor)]
      depends: [Dependabot alerts, SBOM monitoring with Dependency-Track]
    - says:
        - Our dependency list is never sent to an outside company
        - We may not upload manifests or SBOMs to a vendor
        - What our software contains is confidential and stays on our network
      cues: [upload, outside company, confidential, stays on our network]
      fails: [Dependabot alerts]
      depends: [Commercial SCA platform (Snyk or Mend), Package manager audit (npm audit or pip-audit), SBOM monitoring with Dependency-Track, Container registry scanning (ECR or Harbor)]
    - says:
        - Scanning must carry no fee for each developer
        - We cannot get budget for another security subscription
        - The scanner has to be free however many engineers commit
      cues: [fee, budget, subscription, per seat, per-seat, free]
      fails: [Commercial SCA platform (Snyk or Mend)]
      depends: [Container registry scanning (ECR or Harbor)]
    - says:
        - Findings from all projects are triaged in one place
        - We cannot dig through each pipeline's logs to learn which products are affected
        - The security team needs a single dashboard with owners and accepted risks
      cues: [dashboard, triage, one place, portfolio, which products]
      fails: [Command-line scanner (Trivy or Grype), Package manager audit (npm audit or pip-audit)]
      depends: [Dependabot alerts, Container registry scanning (ECR or Harbor)]

- topic: Static security analysis of code
  type: technology_selection
  asks:
    - Which static application security testing (SAST) tool should we adopt?
    - How do we catch injection flaws and similar mistakes in our own code before it is merged?
    - CodeQL, Semgrep or SonarQube for security checks?
    - Source code security scanning in CI
    - Every penetration test finds SQL built by string concatenation that reviewers missed. What could flag it in pull requests?
    - We fixed one cross-site scripting bug and suspect the same pattern elsewhere in our source. What can find them all?
    - Our current code scanner takes hours and raises so many false alarms that developers ignore it. What should replace it?
    - A customer's questionnaire asks how we check the code we write for security flaws, and we only have peer review. What should we run?
    - We grep for eval and unsafe deserialisation before each release. What can trace user input to dangerous calls properly?
  criteria:
    Depth: How many real flaws does it find in our languages?
    Precision: How few false alarms does it raise?
    Speed: How quickly does it answer on a pull request?
    Cost: How little does it cost to license and maintain?
  options:
    - name: Semgrep
      aliases: [Opengrep, Semgrep Code]
      what: A fast scanner whose rules look like the code that they match.
      fits: The team wants quick feedback in many languages and rules of its own.
      misfits: Following data across files needs the paid engine.
      hosting: either
      vendor: Semgrep
      can: [custom rules, scanning without a build, taint analysis]
    - name: CodeQL
      aliases: [GitHub code scanning, GitHub Advanced Security, GitHub Code Security]
      what: An engine turns code into a database and queries it for unsafe flows of data.
      fits: Code is on GitHub and deep findings should appear in pull requests.
      misfits: Private repositories need a paid licence, scans are slow and queries are hard to write.
      hosting: either
      vendor: GitHub
      licence: proprietary
      can: [cross-file taint analysis, custom rules]
    - name: SonarQube
      aliases: [SonarCloud, SonarQube Cloud]
      what: A platform that reports security and maintainability issues against a quality gate.
      fits: One dashboard should cover both code quality and security.
      misfits: Injection analysis needs a paid edition, and style findings can bury the serious ones.
      hosting: either
      vendor: Sonar
      can: [quality gates, taint analysis, dashboards]
    - name: Snyk Code
      what: A hosted analyser that reports flaws and suggested fixes in editors and pull requests.
      fits: The team already uses Snyk and wants one vendor for its scanning.
      misfits: Source code is uploaded for analysis, and fees grow with developers.
      hosting: managed
      vendor: Snyk
      licence: proprietary
      can: [cross-file taint analysis, editor feedback]
    - name: Security linters (Bandit, gosec or Brakeman)
      aliases: [Language-specific security linters, Bandit, gosec, Brakeman, Find Security Bugs, eslint-plugin-security]
      what: Small tools flag dangerous constructs in one language or framework.
      fits: A small team with one stack wants free checks beside its other linters.
      misfits: Most analyse shallowly, and there is no shared view across languages.
      licence: open-source
    - name: Enterprise suite (Checkmarx or Veracode)
      aliases: [Checkmarx, Veracode, Fortify, Coverity]
      what: A commercial suite with wide language coverage, central policy and compliance reports.
      fits: A regulated organisation has a security team and many legacy languages.
      misfits: It is costly and slow, and its findings need specialist triage.
      hosting: either
      licence: proprietary
      can: [cross-file taint analysis, compliance reports]
  must_haves:
    - says:
        - Source code is never uploaded to a vendor
        - Analysis must run entirely inside our network
        - Legal has refused to let our source be sent to an analysis service
        - Scans run wholly on our own build machines
      cues: [upload, inside our network, air-gap, leave our, own build machines, analysis service, on-prem]
      fails: [Snyk Code]
      depends: [SonarQube, CodeQL, Enterprise suite (Checkmarx or Veracode)]
    - says:
        - It must trace untrusted input across files
        - We need interprocedural taint analysis
        - We cannot rely on pattern matching that looks at one function at a time
        - The tool follows a request parameter from the controller to the SQL call in another module
      cues: [taint, data flow, dataflow, across files, interprocedural, another module, source to sink, cross-file]
      depends: [Semgrep, SonarQube, 'Security linters (Bandit, gosec or Brakeman)']
    - says:
        - It must be free for private repositories
        - There is no budget for a scanner
        - We cannot pay for each committer
        - Our code is closed, and there is no money for a scanner
      cues: [free, no budget, licence fee, committer, no money, per seat]
      fails: [CodeQL, Enterprise suite (Checkmarx or Veracode)]
      depends: [Semgrep, SonarQube, Snyk Code]
    - says:
        - Scans run from a command line with no server or account
        - We cannot host an analysis server or sign up for a service
        - Developers get the same findings offline on their laptops
      cues: [no server, analysis server, laptop, command line, offline]
      fails: [SonarQube, Snyk Code, Enterprise suite (Checkmarx or Veracode)]
    - says:
        - Injection is traced across files without a paid edition
        - We cannot buy an upgrade just to get cross-file taint analysis on private code
        - Whole-program data flow has to be in the free tier
      cues: [paid edition, free tier, community edition, buy an upgrade]
      fails: [Semgrep, CodeQL, SonarQube, Enterprise suite (Checkmarx or Veracode)]
      depends: [Snyk Code, 'Security linters (Bandit, gosec or Brakeman)']

- topic: Artefact signing and provenance
  type: security_approach
  asks:
    - How should we sign container images and release artefacts?
    - How can we be sure that what runs in production is what our pipeline built?
    - Do we use Sigstore keyless signing or manage our own signing keys?
    - Build provenance and artifact attestation for SLSA
    - Anybody with registry access could overwrite a tag and the cluster would run it. How do we prove an image is ours?
    - Customers ask how to verify that a downloaded binary really came from us. What should we publish with it?
    - Releases are signed with a GPG key on one maintainer's laptop. What should we do instead?
    - Auditors asked which commit and build produced the running image, and we could not prove it. How do we get that evidence?
    - Somebody shipped a package built on their own machine and nobody noticed. How can we tell genuine pipeline builds apart?
  criteria:
    Assurance: How strongly does it tie an artefact to our build?
    Key handling: How little work and risk do signing keys bring?
    Verification: How easily can our platforms and customers check it?
    Independence: How little does it rely on outside services?
  options:
    - name: Sigstore keyless signing (Cosign)
      aliases: [Sigstore keyless signing, Sigstore, Cosign keyless, keyless signing, Fulcio]
      what: The build's identity earns a short-lived certificate, and the signature enters a transparency log.
      fits: CI issues identity tokens and nobody wants to guard keys.
      misfits: The public log reveals repository names, and a private deployment is much to run.
      licence: open-source
    - name: Cosign with a key in a KMS
      aliases: [Cosign with KMS, key-based Cosign, Cosign key pair]
      what: Artefacts are signed with a long-lived key that a key service holds.
      fits: Builds are private and verification should need only a public key.
      misfits: Key access and rotation are ours to manage, and a signature alone does not identify the build.
      licence: open-source
    - name: CI build attestations (SLSA provenance)
      aliases: [Build attestations from the CI platform, GitHub artifact attestations, SLSA provenance, in-toto attestations, Tekton Chains]
      what: The build system signs a statement of the source and workflow that produced each artefact.
      fits: Customers or policy ask how and from which commit something was built.
      misfits: Builds happen on systems without support, or nothing downstream checks the statements.
    - name: Notation with X.509 certificates
      aliases: [Notation, Notary Project, AWS Signer]
      what: Registry artefacts are signed with certificates and checked against a trust policy.
      fits: The organisation has a certificate authority, or its cloud registry favours this format.
      misfits: Certificates need managing, and fewer tools support it than Sigstore.
    - name: GPG signatures
      aliases: [GPG, PGP, OpenPGP, GnuPG]
      what: A maintainer's key produces a detached signature for each release file.
      fits: Linux package repositories or Maven consumers expect it.
      misfits: Long-lived keys are awkward to distribute and revoke, and cluster tooling rarely checks them.
      licence: open-source
    - name: Digest pinning without signatures
      aliases: [digest pinning, checksums only, immutable tags]
      what: Deployments name artefacts by content hash, and only the pipeline may publish.
      fits: One team controls the whole path from build to production.
      misfits: A hash shows that content is unchanged but not who built it.
  must_haves:
    - says:
        - There are no long-lived signing keys to manage
        - Signing must be keyless
        - We have nobody to guard and rotate a private key
        - Signatures come from the pipeline's own identity, with throwaway certificates
      cues: [keyless, long-lived, signing keys, private key, throwaway, ephemeral]
      fails: [Cosign with a key in a KMS, GPG signatures]
      depends: [Notation with X.509 certificates, CI build attestations (SLSA provenance)]
    - says:
        - Nothing about private builds appears in a public log
        - Repository names must stay confidential
        - We may not reveal repository or workflow names to the outside world
        - Even the existence of our internal releases is secret
      cues: [public log, transparency, confidential, Rekor, reveal, outside world, repository name]
      depends: [Sigstore keyless signing (Cosign), Cosign with a key in a KMS, CI build attestations (SLSA provenance)]
    - says:
        - Consumers can verify who published an artefact
        - Only signed images may be deployed
        - The cluster may not run an image unless it demonstrably came from us
        - Customers check that a download was issued by our company
      cues: [signed, who published, authenticity, publisher, came from us, issued by, unsigned]
      fails: [Digest pinning without signatures]
    - says:
        - Each artefact carries verifiable build provenance
        - We must meet SLSA requirements
        - We may not ship a binary that cannot be traced to its commit and builder
        - Buyers demand evidence of which source and workflow produced each release
      cues: [provenance, SLSA, attestation, commit, builder, which source]
      fails: [Digest pinning without signatures]
      depends: [Sigstore keyless signing (Cosign), Cosign with a key in a KMS, Notation with X.509 certificates, GPG signatures]
    - says:
        - Signing must work on a network with no internet access
        - Our build system cannot reach a public certificate authority or log
        - Releases are built and signed in an air-gapped facility
      cues: [air-gap, no internet, offline, cannot reach]
      fails: [Sigstore keyless signing (Cosign)]
      depends: [CI build attestations (SLSA provenance), Cosign with a key in a KMS]
    - says:
        - Signatures are made with a key that we hold ourselves
        - We may not rely on an outside root of trust or the CI vendor's identity
        - Policy keeps the release key in our own HSM
      cues: [own HSM, root of trust, hold ourselves, our own key, custody]
      fails: [Sigstore keyless signing (Cosign), CI build attestations (SLSA provenance), Digest pinning without signatures]
    - says:
        - Signing must not need certificates that we issue or buy
        - We have no PKI and nobody to manage a certificate chain
        - The team has refused to look after code-signing certificates
      cues: [PKI, certificate chain, code-signing certificate, X.509]
      fails: [Notation with X.509 certificates]

- topic: Policy as code for infrastructure
  type: technology_selection
  asks:
    - Which policy-as-code tool should enforce our infrastructure rules?
    - Kyverno or OPA Gatekeeper for Kubernetes admission control?
    - How do we automatically stop people from deploying public buckets or privileged containers?
    - Compliance guardrails for clusters and cloud resources
    - A Terraform change opened a security group to the world and the reviewer missed it. What could reject that automatically?
    - Teams keep deploying pods that run as root with no resource limits. How can the cluster refuse them?
    - Our rules on tags, regions and encryption live on a wiki page that nobody reads. How do we enforce them?
    - The platform team checks every manifest and plan against a checklist by hand, and has become the bottleneck. What can do the checking?
    - Each quarterly audit finds misconfigured cloud resources months after they were created. How do we block them up front?
  criteria:
    Enforcement: How hard is it to bypass?
    Reach: How much of our infrastructure can it govern?
    Authoring: How easily can our team write and test rules?
    Operability: How little work and risk does running it add?
  options:
    - name: Open Policy Agent with Gatekeeper or Conftest
      aliases: [OPA, Open Policy Agent, Gatekeeper, Conftest, Rego]
      what: A general engine evaluates Rego rules against cluster requests, plans and configuration files.
      fits: One policy language should cover clusters, Terraform and pipelines.
      misfits: Rego is unfamiliar, and few people on the team will maintain it.
      vendor: CNCF
      licence: open-source
      can: [admission control, checks in CI, mutation]
    - name: Kyverno
      what: A controller validates, changes and generates Kubernetes resources from policies written as manifests.
      fits: The rules concern Kubernetes and the team prefers YAML to a new language.
      misfits: Most rules concern other systems, or another admission webhook is an unwelcome risk.
      vendor: CNCF
      licence: open-source
      needs: [Kubernetes]
      can: [admission control, mutation, image verification, checks in CI]
    - name: IaC scanner (Checkov or KICS)
      aliases: [Infrastructure code scanner (Checkov), Checkov, KICS, Trivy config, cfn-guard]
      what: A pipeline step checks templates against a library of known misconfigurations.
      fits: The team wants ready-made checks on pull requests at once.
      misfits: Changes made outside the pipeline go unseen, and default rules are noisy.
      licence: open-source
      can: [checks in CI, ready-made rules]
    - name: Kubernetes built-in admission policies
      aliases: [ValidatingAdmissionPolicy, Pod Security Admission, Pod Security Standards]
      what: The API server itself applies pod security levels and rules written in CEL.
      fits: Simple cluster rules should hold without another controller.
      misfits: Rules need outside data, image signature checks or generated resources.
      licence: open-source
      needs: [Kubernetes]
      can: [admission control]
    - name: Cloud organisation policies (SCPs or Azure Policy)
      aliases: [The cloud's organisation policies, service control policies, AWS SCPs, Azure Policy, Google Organization Policy]
      what: The provider refuses forbidden operations in every account, whichever tool requests them.
      fits: A few firm limits must bind everyone, including console users.
      misfits: Rules are specific to one provider, and developers learn of them only on deployment.
      hosting: managed
      licence: proprietary
    - name: HashiCorp Sentinel
      aliases: [Terraform Sentinel]
      what: Policies are evaluated between plan and apply in HashiCorp's commercial products.
      fits: All infrastructure changes already run through HCP Terraform or Terraform Enterprise.
      misfits: It ties rules to one vendor and sees nothing done outside its runs.
      vendor: HashiCorp
      licence: proprietary
      needs: [Terraform]
  must_haves:
    - says:
        - The cluster rejects non-compliant workloads at admission
        - Rules also apply to changes made with kubectl
        - Nobody may start a privileged pod, even by applying it by hand
        - The Kubernetes API server itself refuses manifests that break the rules
      cues: [admission, kubectl, cluster rejects, privileged pod, API server, manifest]
      fails: [IaC scanner (Checkov or KICS), HashiCorp Sentinel]
      depends: [Cloud organisation policies (SCPs or Azure Policy)]
    - says:
        - Terraform plans are checked before they are applied
        - Violations in Terraform must fail the pull request
        - We cannot wait until deployment to learn that a resource breaks the rules
        - A pull request that would create a public bucket fails at the plan step
      cues: [Terraform, OpenTofu, before they are applied, plan step, pull request, pre-deploy]
      fails: [Kubernetes built-in admission policies, Cloud organisation policies (SCPs or Azure Policy)]
      depends: [Kyverno]
    - says:
        - Rules also block changes made in the cloud console
        - Account administrators cannot bypass the guardrails
        - Engineers may not get round the rules by clicking in the provider's web interface
        - Guardrails apply to every cloud API call, whichever tool makes it
      cues: [console, portal, ClickOps, account administrator, clicking, web interface, cloud API]
      fails: [Open Policy Agent with Gatekeeper or Conftest, Kyverno, IaC scanner (Checkov or KICS), Kubernetes built-in admission policies, HashiCorp Sentinel]
    - says:
        - Policies are written without learning a dedicated policy language
        - The team has refused to maintain Rego
        - Our engineers will write rules only in YAML or a language that they know
      cues: [Rego, policy language, YAML, DSL]
      fails: [Open Policy Agent with Gatekeeper or Conftest, HashiCorp Sentinel]
      depends: [Kubernetes built-in admission policies]
    - says:
        - No admission webhook may be added to the cluster
        - We cannot let a failed policy controller block all deployments
        - The platform team permits no extra controllers in the API server's path
      cues: [webhook, controller, add-on]
      fails: [Kyverno]
      depends: [Open Policy Agent with Gatekeeper or Conftest]

- topic: Detecting committed secrets
  type: security_approach
  asks:
    - How should we scan repositories for leaked secrets?
    - Somebody pushed a password to Git again; how do we catch that next time?
    - Gitleaks, TruffleHog or the code host's push protection?
    - Secret scanning for commits and history
    - An AWS key went into a public repository and we learnt of it from the bill. What would have caught it?
    - We are about to open-source a repository and fear old tokens are buried in its history. How do we check?
    - Developers keep committing .env files by accident, despite .gitignore. How do we block the push?
    - A reviewer spotted a private key in a diff by pure luck. What can look for them automatically?
    - We have hundreds of repositories and no idea how many contain live hard-coded credentials. How do we find out?
  criteria:
    Prevention: How early does it stop a credential from spreading?
    Enforcement: How hard is it to skip by accident?
    Precision: How few false alarms does it raise?
    Cost: How little does it cost to license and maintain?
  options:
    - name: Scanner in CI (Gitleaks or TruffleHog)
      aliases: [Gitleaks, TruffleHog]
      what: A pipeline step searches new commits or the whole history for credentials.
      fits: Every repository needs the same check on any code host.
      misfits: The secret has already been pushed by the time it is found.
      licence: open-source
    - name: Code host push protection (GitHub secret scanning)
      aliases: [The code host's push protection, GitHub secret scanning, GitHub push protection, GitLab secret detection]
      what: The host refuses pushes that contain recognised credentials, and reports existing ones.
      fits: Prevention should apply to everyone without set-up on their machines.
      misfits: Private repositories need a paid plan, and unusual formats need custom patterns.
      licence: proprietary
    - name: Pre-commit hook (detect-secrets or git-secrets)
      aliases: [Pre-commit hook, detect-secrets, git-secrets, pre-commit scanning]
      what: A check on the developer's machine refuses a commit that appears to contain a secret.
      fits: Mistakes should be caught before they enter history at all.
      misfits: Hooks must be installed by each person and are easily skipped.
    - name: Monitoring service (GitGuardian)
      aliases: [GitGuardian, TruffleHog Enterprise]
      what: A service watches repositories and collaboration tools, and tracks each leak until it is resolved.
      fits: A security team must oversee many repositories and public leaks.
      misfits: It is costly and needs read access to all source code.
      hosting: either
      licence: proprietary
  must_haves:
    - says:
        - Secrets are blocked before they reach the remote repository
        - A push containing a credential must be refused
        - A key may not land on the Git server even for a minute
        - A push that contains a token is rejected
      cues: [blocked, before they reach, refused, prevent, rejected, land on, push time]
      fails: [Scanner in CI (Gitleaks or TruffleHog)]
      depends: [Pre-commit hook (detect-secrets or git-secrets), Monitoring service (GitGuardian)]
    - says:
        - The check is enforced centrally
        - It must not rely on each developer's set-up
        - We cannot rely on everybody installing something on their laptop
        - The scan is mandatory, and no contributor can skip it
      cues: [central, each developer, enforced, laptop, skip, no-verify, mandatory]
      fails: [Pre-commit hook (detect-secrets or git-secrets)]
    - says:
        - Existing history is scanned too
        - We must find credentials in old commits
        - We cannot ignore passwords that were checked in years ago
        - Every past revision on all branches has to be searched
      cues: [history, old commits, historical, years ago, past revision, all branches]
      fails: [Pre-commit hook (detect-secrets or git-secrets)]
    - says:
        - No further company may be given access to our source code
        - Legal has refused to let an outside scanner read our repositories
        - Scanning happens on machines that already hold the code
      cues: [outside scanner, further company, third party, third-party, read access]
      depends: [Monitoring service (GitGuardian)]
    - says:
        - Scanning must be free for a large number of private repositories
        - We cannot pay for a security add-on for each committer
        - There is no budget for a higher plan or another subscription
      cues: [free, add-on, budget, committer, subscription]
      fails: [Code host push protection (GitHub secret scanning), Monitoring service (GitGuardian)]
