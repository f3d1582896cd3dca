# Model-written briefs with model-labelled expectations. docs/figures.md gives the method.

- name: parts-lookup
  niche: false
  brief:
    title: Mechanics cannot find the part they want
    question: Customers type "brake calliper fiesta" and get nothing, because the box on the home page runs a LIKE query. What should sit behind it?
    decision_type: technology_selection
    requirements:
      - Misspellings and trade synonyms still find the part
      - Results can be narrowed by make, model and price, with counts
    nfrs:
      - 900,000 parts, with results in under 150 ms
      - A stock change shows within a minute
    constraints:
      - Our supplier contracts forbid copying the price list to any service that we do not host ourselves
      - Five developers, with the shop on Rails and PostgreSQL
  families:
    - [Elasticsearch, OpenSearch, Elastic]
    - [Meilisearch, Typesense]
    - [PostgreSQL, Postgres, pg_trgm, tsvector, pg_search]
  also_sensible: [Solr, Lucene, Manticore, Sphinx, Vespa, ParadeDB, Searchkick, Tantivy, Xapian, database full-text search]
  breaks:
    - [Algolia]
    - [Azure AI Search, Azure Cognitive Search]
    - [CloudSearch, Kendra]
    - [Coveo]
    - [Vertex AI Search]
  good:
    name: Self-hosted Typesense
    description: Run a typo-tolerant, faceted search server and update it when a part changes.
  bad:
    name: Algolia
    description: Push parts and prices to Algolia's hosted index and query it from the storefront.

- name: slow-statements
  niche: false
  brief:
    title: Statements time out in the request
    question: Building a landlord's PDF statement and emailing it takes up to two minutes, and the page gives up. What should run this work instead?
    decision_type: technology_selection
    requirements:
      - Failed work is retried and can be inspected
      - Rent reminders go out on a schedule
      - Pending work survives a restart
    nfrs:
      - About 20,000 tasks a day
      - Work starts within ten seconds
    constraints:
      - Operations will not take on another datastore or broker, so PostgreSQL is all we get
      - Django on two virtual machines
      - Three developers
  families:
    - [Procrastinate, PgQueuer, Django Q, Django-Q2, django-tasks, Django Tasks, Postgres-backed, PostgreSQL-backed, database-backed, Postgres queue, PostgreSQL queue]
    - [SKIP LOCKED, jobs table, job table, queue table, pgmq]
  also_sensible: [Huey, APScheduler, DBOS, django-background-tasks, django-db-queue, Chancy, pg_cron, database queue, PostgreSQL job queue, Postgres job queue]
  breaks:
    - [Redis, RQ, Valkey, Sidekiq, BullMQ]
    - [RabbitMQ]
    - [Kafka]
    - [SQS, Cloud Tasks, Azure Service Bus]
  good:
    name: Procrastinate
    description: Keep tasks in PostgreSQL and run them in worker processes with retries and periodic schedules.
  bad:
    name: Daemon threads in the web process
    description: Each view starts a thread for the work and returns, with pending tasks held in memory.

- name: claims-screens
  niche: false
  brief:
    title: Replacing the AngularJS claims desk
    question: The adjusters' screens are on a framework that no longer gets patches. What do we rebuild them in?
    decision_type: technology_selection
    requirements:
      - Long forms with conditional sections and editable grids
      - Screens are moved over one at a time
    nfrs:
      - WCAG 2.2 AA
      - We can still hire for it in eight years
    constraints:
      - After last time, the CTO has vetoed Angular in any version
      - Seven TypeScript developers
      - The existing REST API stays
  families:
    - [React, Next.js, Remix]
    - [Vue, Vue.js, Nuxt]
    - [Svelte, SvelteKit]
  also_sensible: [SolidJS, Solid, Preact, Lit, web components, Ember, TanStack, htmx, Vite]
  breaks:
    - [Angular, AngularJS, ngUpgrade, AnalogJS]
  good:
    name: React with TypeScript
    description: Rebuild each screen as React components using established form and grid libraries.
  bad:
    name: Unity WebGL
    description: Build the forms as scenes in the Unity engine and draw them to a browser canvas.

- name: build-box
  niche: false
  brief:
    title: The build box under Priya's desk
    question: Merges wait on one hand-configured machine that only one person understands. What should run our builds and tests?
    decision_type: technology_selection
    requirements:
      - Every pull request is built and tested before merge
      - Pipeline definitions are reviewed alongside the code
      - Container images are published from main
    nfrs:
      - Feedback in under 12 minutes
      - About 150 builds a day
    constraints:
      - We do not want to host or patch a build server or its controller ever again
      - The code stays on GitHub
      - Budget of 900 USD a month
  families:
    - [GitHub Actions]
    - [CircleCI, Circle CI]
    - [Buildkite]
  also_sensible: [Azure Pipelines, Azure DevOps, CodeBuild, CodePipeline, Cloud Build, Semaphore, Travis, Depot, Harness, TeamCity Cloud, GitLab CI]
  breaks:
    - [Jenkins]
    - [Drone, Woodpecker]
    - [Tekton, Argo Workflows]
    - [Concourse, GoCD, Bamboo, Buildbot]
    - [self-managed GitLab, self-hosted GitLab]
  good:
    name: GitHub Actions
    description: Define workflows in the repository and run them on hosted runners.
  bad:
    name: Jenkins on a virtual machine
    description: Install a Jenkins controller and agents on machines that the team administers.

- name: nightly-chain
  niche: false
  brief:
    title: Sixty cron entries and a prayer
    question: When the 02:00 meter import runs late, the 03:00 tariff calculation runs on yesterday's data and nobody notices. What should coordinate these steps?
    decision_type: technology_selection
    requirements:
      - A step starts only when its inputs are ready
      - Any past date range can be rerun
      - Failures alert the analyst on duty
    nfrs:
      - Reports are ready by 07:00
      - About 60 Python and dbt steps
    constraints:
      - Everything, including the control plane, runs in our own data centre with no route to a public cloud
      - Four data engineers who work in Python
  families:
    - [Airflow]
    - [Dagster]
    - [Prefect]
  also_sensible: [Kestra, Luigi, Mage, Argo Workflows, Flyte, Windmill, DolphinScheduler, Temporal, Metaflow]
  breaks:
    - [Step Functions]
    - [MWAA, Cloud Composer]
    - [Azure Data Factory, AWS Glue]
    - [dbt Cloud]
    - [Databricks Workflows]
  good:
    name: Self-hosted Dagster
    description: Model the steps as partitioned assets with dependencies, backfills and alerts.
  bad:
    name: Excel macros on a desktop
    description: A workbook left open on an analyst's PC launches each script on a VBA timer.

- name: console-drift
  niche: false
  brief:
    title: Staging no longer looks like production
    question: Both environments were clicked together in web consoles and have drifted apart. What should we describe them in?
    decision_type: technology_selection
    requirements:
      - Changes are previewed and reviewed before they apply
      - Existing resources are adopted without being recreated
    nfrs:
      - A new environment stands up in under an hour
    constraints:
      - One tool has to cover AWS, Cloudflare and our Google Cloud project, so anything built for a single vendor is out
      - Two platform engineers
      - Changes are applied from CI
  families:
    - [Terraform, OpenTofu, Terragrunt]
    - [Pulumi]
  also_sensible: [Crossplane, CDKTF, CDK for Terraform, Ansible, Terramate, Atlantis, Spacelift, SST]
  breaks:
    - [CloudFormation, AWS SAM]
    - [AWS CDK, AWS Cloud Development Kit]
    - [Bicep, ARM templates]
    - [Deployment Manager]
  good:
    name: OpenTofu
    description: Declare all three vendors' resources in modules, with remote state and a plan on each pull request.
  bad:
    name: AWS CloudFormation
    description: Describe each environment as a set of CloudFormation stacks deployed through change sets.

- name: collar-firmware
  niche: true
  brief:
    title: What the cattle collar runs on
    question: The superloop in our collar prototype misses radio windows whenever the GPS is being read. What should the production firmware be built on?
    decision_type: technology_selection
    requirements:
      - GPS, accelerometer and LoRaWAN work run with separate priorities
      - The chip sleeps between events
    nfrs:
      - Fits a Cortex-M4 with 256 KB of RAM
      - Two years on one battery
    constraints:
      - Finance will not accept per-unit royalties or a paid kernel licence
      - Three firmware engineers who write C
  families:
    - [Zephyr, nRF Connect SDK]
    - [FreeRTOS]
    - [ThreadX, Azure RTOS]
  also_sensible: [NuttX, RIOT, Mynewt, RT-Thread, Contiki, RTX, CMSIS-RTOS, Embassy, RTIC, event-driven scheduler]
  breaks:
    - [VxWorks]
    - [QNX]
    - [embOS]
    - [SafeRTOS]
    - [Nucleus]
  good:
    name: Zephyr RTOS
    description: Use pre-emptive threads, tickless idle and the bundled LoRaWAN stack.
  bad:
    name: Ubuntu Core
    description: Run each sensor and radio function as a snap on a Linux system in the collar.

- name: recipe-pages
  niche: false
  brief:
    title: Google sees an empty page
    question: Our 12,000 recipes arrive as a blank shell that fills in later, and search traffic is falling. How should pages be produced?
    decision_type: architecture_style
    requirements:
      - Editors see a correction live within ten minutes
      - The serving-size calculator stays interactive
    nfrs:
      - Largest contentful paint under 2 seconds on a mid-range phone
      - Survives a mention on television
    constraints:
      - The full recipe must be readable with JavaScript switched off
      - Three front-end developers
      - The headless CMS stays
  families:
    - [static site generation, static generation, SSG, static site, prerendering, pre-rendering, pre-rendered, prerendered]
    - [server-side rendering, SSR, server-rendered, server rendering]
    - [incremental static regeneration, ISR, hybrid rendering]
  also_sensible: [islands, Astro, Next.js, Nuxt, Eleventy, Jamstack, progressive enhancement, edge rendering, server components, multi-page application]
  breaks:
    - [client-side rendering, client-side rendered, client-rendered, CSR, single-page application, single-page app, SPA]
  good:
    name: Incremental static regeneration
    description: Serve prebuilt HTML from a CDN and rebuild a page when an editor changes it.
  bad:
    name: Client-side rendering with code splitting
    description: Send an application shell and fetch each recipe from the browser in smaller bundles.

- name: policy-system
  niche: false
  brief:
    title: Getting off the 2004 policy system
    question: Quotes, renewals and endorsements all live in one VB.NET application that nobody dares to touch. How do we get to something we can change?
    decision_type: architecture_style
    requirements:
      - Brokers keep trading throughout
      - Premiums from new code can be checked against the old
    nfrs:
      - First visible benefit within six months
      - No outage longer than 30 minutes
    constraints:
      - The board has refused any plan with a single switch-over weekend
      - Twelve engineers, who also handle maintenance
  families:
    - [strangler, strangler fig, incremental replacement, incremental migration, phased migration]
    - [branch by abstraction, refactor in place, in-place refactoring, incremental refactoring, modular monolith]
    - [parallel run, parallel running, shadow traffic, dual run]
  also_sensible: [anti-corruption layer, facade, event interception, change data capture, bubble context, replatform, encapsulate, API wrapper, legacy mimic]
  breaks:
    - [big bang, big-bang, single cutover, one-time cutover, flash cut]
  good:
    name: Strangler fig
    description: Route one capability at a time to new code behind a facade while the old system serves the rest.
  bad:
    name: Big-bang rewrite
    description: Build a complete replacement and move all brokers to it over one weekend.

- name: turbine-inspections
  niche: false
  brief:
    title: Inspections where there is no signal
    question: Technicians lose half-finished checklists inside turbine towers. How should the tablet app and the back end share the work?
    decision_type: architecture_style
    requirements:
      - Two technicians can fill in parts of the same inspection
      - Photos and answers reach the office once coverage returns
    nfrs:
      - No entered answer is lost
      - 400 tablets
    constraints:
      - A full three-day trip has to be workable without any connection at all
      - Android tablets and a PostgreSQL back end
      - Five engineers
  families:
    - [offline-first, offline first, local-first, local first, local database, PowerSync, sync engine]
    - [CRDT, CRDTs, Automerge, Yjs]
    - [operation log, outbox, command queue, mutation queue, store-and-forward, store and forward, queued writes]
  also_sensible: [Couchbase Lite, PouchDB, CouchDB, SQLite, Room, WatermelonDB, RxDB, Ditto, delta sync, event sourcing, ElectricSQL]
  breaks:
    - [online-only, online only, always-online, thin client]
    - [server-rendered, server-side rendering, LiveView]
    - [remote desktop, VDI]
  good:
    name: Offline-first app with background sync
    description: Write to an on-device database and merge changes field by field when a connection is available.
  bad:
    name: Nightly whole-database overwrite
    description: Each tablet uploads its database file when it can, and the latest upload replaces the office copy.

- name: old-tills
  niche: false
  brief:
    title: We keep breaking the till vendors
    question: Every time we reshape the loyalty API, some till vendor who updates once a year stops working. How do we make incompatible changes?
    decision_type: integration_pattern
    requirements:
      - Vendors move to a new contract when they choose
      - We can see who still uses an old contract
    nfrs:
      - Old contracts work for 24 months
      - At most three are live at once
    constraints:
      - Several tills cannot set or alter any HTTP request header, so the choice of contract cannot travel in one
      - Six engineers own the API
      - It stays JSON over HTTP
  families:
    - [URL path, URI path, path versioning, URL versioning, URI versioning, path-based, version in the URL, version in the path]
    - [query parameter, query string, query-parameter]
    - [additive, API evolution, expand and contract, backward-compatible, backwards-compatible]
  also_sensible: [account-pinned, per-client pinning, pinned version, per-account, subdomain, hostname versioning, API gateway, tolerant reader, consumer-driven contracts]
  breaks:
    - [header versioning, header-based, custom header, version header, request header]
    - [media type, media-type, content negotiation, Accept header]
  good:
    name: URL path versioning
    description: Publish incompatible contracts under /v2 and keep /v1 running until its retirement date.
  bad:
    name: Custom header versioning
    description: Have each till name its contract in an X-API-Version header.

- name: kart-netcode
  niche: true
  brief:
    title: Karts jump around on other players' screens
    question: How should eight players' machines agree on where everyone is in our racing game?
    decision_type: architecture_style
    requirements:
      - Steering responds at once for the local player
      - Collisions and finishing order are the same for everyone
    nfrs:
      - Playable at 120 ms round trip with 2% packet loss
      - Under 30 KB a second per player
    constraints:
      - Ranked races pay prizes, so no player's machine may be trusted to decide positions or results
      - Unity, on PC and consoles
      - Two network programmers
  families:
    - [client-side prediction, client prediction, server reconciliation, authoritative server, server-authoritative, dedicated server, dedicated servers]
    - [snapshot interpolation, state synchronization, state synchronisation, entity interpolation]
    - [rollback, predict-rollback, Photon Quantum]
  also_sensible: [dead reckoning, lag compensation, Netcode for Entities, FishNet, Mirror, Photon Fusion, delta compression, client-server]
  breaks:
    - [peer-to-peer, P2P]
    - [listen server, player-hosted, host migration]
    - [client-authoritative, client authority, distributed authority]
  good:
    name: Authoritative server with client-side prediction
    description: A dedicated server simulates the race while clients predict their own kart and reconcile.
  bad:
    name: HTTP polling of a positions table
    description: Each client posts its input to a web API and reads every kart's position from SQL once a second.

- name: missing-dispatch
  niche: false
  brief:
    title: Saved, but the pharmacy never heard
    question: A few times a week a prescription is committed and the process dies before the message goes out. How do we close that gap?
    decision_type: integration_pattern
    requirements:
      - Every committed prescription is announced at least once
      - Nothing is announced for a transaction that rolled back
    nfrs:
      - Announced within five seconds
      - 80 writes a second at peak
    constraints:
      - Our managed broker cannot take part in XA or any other distributed transaction
      - Spring Boot and PostgreSQL
      - Clinical safety officer signs off
  families:
    - [outbox, polling publisher]
    - [change data capture, CDC, Debezium, log tailing, logical replication, logical decoding]
  also_sensible: [event sourcing, listen to yourself, Spring Modulith, event publication registry, reconciliation, idempotent consumer, inbox, durable execution, Temporal]
  breaks:
    - [two-phase commit, 2PC, XA, JTA, distributed transaction, distributed transactions, Atomikos]
  good:
    name: Transactional outbox
    description: Write the message to a table in the same transaction and have a relay publish it.
  bad:
    name: Two-phase commit
    description: Enlist the database and the broker in one XA transaction under a coordinator.

- name: overwritten-plans
  niche: false
  brief:
    title: Caseworkers overwrite each other
    question: Two people open the same care plan, both press save, and the first one's changes vanish. What should we do about it?
    decision_type: design_pattern
    requirements:
      - Nobody's changes disappear without their being told
      - The second person can see what differs
    nfrs:
      - Clashes affect about 1 save in 200
      - Saves finish in under 300 ms
    constraints:
      - People leave plans open all afternoon, so opening or editing one must never block a colleague
      - Stateless .NET API on SQL Server
      - Four developers
  families:
    - [optimistic, version column, rowversion, row version, ETag, ETags, If-Match, compare-and-swap]
    - [field-level merge, three-way merge, field-level, per-field, JSON Patch]
  also_sensible: [CRDT, CRDTs, operational transformation, event sourcing, presence indicator, revision history, append-only revisions, conditional update, task-based commands]
  breaks:
    - [pessimistic, SELECT FOR UPDATE, exclusive lock, check-out, checkout lock]
    - [distributed lock, Redlock]
  good:
    name: Optimistic concurrency with a version column
    description: Reject a save made from a stale version and show the differences for merging.
  bad:
    name: Last write wins by browser clock
    description: Keep whichever whole plan carries the later timestamp from the user's computer.

- name: stale-screens
  niche: false
  brief:
    title: Three screens, three different totals
    question: Each React component fetches and keeps its own copy of a shipment, so an edit in one place leaves the others out of date. How should the front end hold this data?
    decision_type: design_pattern
    requirements:
      - An edit refreshes every view of that shipment
      - Loading and error handling are uniform
      - Filters survive a reload
    nfrs:
      - Adds under 30 KB gzipped
    constraints:
      - We removed Redux last year and the team has agreed that nothing built on it comes back
      - The API is REST
      - Five front-end developers
  families:
    - [TanStack Query, React Query, SWR, server-state, server state, query cache]
    - [Zustand, Jotai, Valtio, lightweight store, atomic state]
  also_sensible: [MobX, React Context, Context API, URL state, route loaders, React Router, signals, XState, normalized cache, Nanostores]
  breaks:
    - [Redux, RTK, RTK Query, Rematch]
  good:
    name: TanStack Query
    description: Share one keyed cache of API responses and invalidate it after each edit.
  bad:
    name: Redux Toolkit with RTK Query
    description: Keep API responses in a Redux store and refresh them by tag.

- name: carrier-hangs
  niche: false
  brief:
    title: One slow carrier takes checkout down
    question: When one of five carriers' rate APIs hangs, our threads pile up behind it and nobody can pay. How should we make these calls?
    decision_type: design_pattern
    requirements:
      - Rates from healthy carriers are still shown
      - A recovered carrier comes back without anyone acting
    nfrs:
      - The delivery step answers within 2 seconds
      - 150 checkouts a second at peak
    constraints:
      - Our hosting platform allows no sidecars or mesh, so this has to live in the application
      - Java 21 and Spring Boot
  families:
    - [circuit breaker, circuit breakers, Resilience4j]
    - [bulkhead, bulkheads, concurrency limit, concurrency limits]
    - [timeout, timeouts, deadline, deadlines]
    - [fallback, cached rates, graceful degradation]
  also_sensible: [scatter-gather, retry with backoff, exponential backoff, retry budget, load shedding, hedged requests, Failsafe, stale-while-revalidate, virtual threads]
  breaks:
    - [service mesh, Istio, Linkerd, Consul Connect]
    - [sidecar, Envoy, Dapr]
  good:
    name: Circuit breaker and timeout per carrier
    description: Bound each call and skip a failing carrier until a trial call succeeds.
  bad:
    name: Immediate retry until success
    description: Repeat each carrier call in a loop on the request thread until it returns a rate.

- name: friday-releases
  niche: false
  brief:
    title: A bad release hits every restaurant at once
    question: Last month a faulty ordering release reached all 6,000 restaurants at lunchtime. How should new versions go out?
    decision_type: deployment_strategy
    requirements:
      - A fault is noticed while few orders are affected
      - Going back needs no rebuild
    nfrs:
      - Back on the old version within three minutes
      - Ten releases a day without downtime
    constraints:
      - There is no money or quota for a second full-size copy of production, even briefly
      - Kubernetes with Prometheus already in place
  families:
    - [canary, progressive delivery, Argo Rollouts, Flagger]
    - [rolling update, rolling deployment, rolling updates, rolling]
    - [feature flags, feature flag, feature toggles, dark launch]
  also_sensible: [ring deployment, ring-based, staged rollout, phased rollout, traffic splitting, weighted routing, cell-based, automated rollback, percentage rollout]
  breaks:
    - [blue-green, blue/green, blue green, red-black, red/black]
  good:
    name: Canary releases with automated analysis
    description: Shift a small share of traffic to the new version and advance or abort on error rates.
  bad:
    name: Blue-green deployment
    description: Bring up a complete second production stack and switch all traffic to it.

- name: fraud-score
  niche: false
  brief:
    title: Getting the fraud model out of the notebook
    question: Our gradient-boosted model catches fraud well on Dana's laptop. How should it run against live card authorisations?
    decision_type: deployment_strategy
    requirements:
      - Each authorisation is scored on its own amount and merchant
      - A retrained model goes live weekly and can be withdrawn
    nfrs:
      - p99 under 40 ms
      - 600 scores a second
    constraints:
      - Cardholder data may not leave our own PCI data centre, which excludes every cloud-hosted endpoint
      - We run Kubernetes on premises
      - Two data scientists and one ML engineer
  families:
    - [KServe, Seldon, BentoML, Triton, MLServer, Ray Serve, model server, inference server]
    - [in-process, embedded, ONNX, Treelite]
    - [FastAPI, microservice, scoring service, gRPC service, model service, inference service]
  also_sensible: [sidecar, MLflow, Flask, PMML, Kubeflow, shadow deployment, champion-challenger, H2O MOJO, containerised model]
  breaks:
    - [SageMaker, Bedrock]
    - [Vertex AI]
    - [Azure ML, Azure Machine Learning]
    - [Databricks, Hugging Face Inference Endpoints]
    - [AWS Lambda, Cloud Run]
  good:
    name: KServe on the existing cluster
    description: Serve versioned models behind an internal endpoint with replicas and gradual rollout.
  bad:
    name: Nightly batch scoring
    description: Score the day's authorisations in one job after midnight and write the results to a table.

- name: big-alter
  niche: false
  brief:
    title: Changing the trips table without stopping the taxis
    question: Our last column change locked a 900-million-row MySQL table for 50 minutes. How do we ship such changes from now on?
    decision_type: deployment_strategy
    requirements:
      - Old and new application versions both work during a change
      - A change can be paused or abandoned halfway
    nfrs:
      - Writes stall for no more than two seconds
      - Replica lag stays below ten seconds
    constraints:
      - Dispatch runs around the clock and the city contract allows no planned downtime
      - MySQL 8 on RDS
      - One DBA reviews each change
  families:
    - [expand and contract, expand-contract, expand/contract, expand-and-contract, parallel change, backward-compatible migrations]
    - [gh-ost, pt-online-schema-change, online schema change, online schema migration, Percona, Spirit, shadow table]
    - [online DDL, instant DDL]
  also_sensible: [blue-green, blue/green, dual write, dual writes, batched backfill, Vitess, replica promotion, Flyway, Liquibase, Skeema, Atlas, Bytebase]
  breaks:
    - [maintenance window, maintenance mode, scheduled downtime, planned downtime, offline migration, stop-the-world]
    - [dump and restore, dump and reload]
  good:
    name: Expand and contract with gh-ost
    description: Add the new shape through a throttled table copy, move the code over, then drop the old shape.
  bad:
    name: Sunday maintenance window
    description: Stop dispatch at 03:00, run the ALTER statement and restart when it finishes.

- name: cluster-software
  niche: true
  brief:
    title: Same simulation, different answers on two supercomputers
    question: How should we get our ocean model and its Fortran, MPI and NetCDF stack onto three national computing centres?
    decision_type: deployment_strategy
    requirements:
      - The build behind a published paper can be rerun five years later
      - Jobs use each site's own interconnect
    nfrs:
      - Within 3% of native speed on 2,000 cores
    constraints:
      - The centres give us no root and permit no privileged daemon on their nodes
      - Jobs go through Slurm
      - One research software engineer
  families:
    - [Apptainer, Singularity, SingularityCE]
    - [Spack]
    - [EasyBuild, EESSI]
  also_sensible: [Charliecloud, Shifter, Sarus, Podman, Enroot, Lmod, environment modules, CVMFS, CernVM-FS, conda, Pixi, static linking]
  breaks:
    - [Docker Engine, Docker daemon, Docker Compose, Docker Swarm, Docker containers]
    - [Kubernetes, k8s]
    - [apt packages, RPM packages, system packages]
  good:
    name: Apptainer images bound to the host MPI
    description: Ship one archived image that runs unprivileged and uses each site's MPI libraries.
  bad:
    name: WebAssembly build under Node.js
    description: Compile the model to WebAssembly and have ranks exchange boundaries over WebSockets.

- name: district-logins
  niche: false
  brief:
    title: Every school district wants its own login
    question: Deals stall because districts want teachers to sign in with their district account, and we have only a passwords table. What should handle sign-in?
    decision_type: security_approach
    requirements:
      - Each district connects its own SAML or OIDC directory
      - Leavers lose access automatically
      - Tutors without a district keep email sign-in with a second factor
    nfrs:
      - First district live in eight weeks
      - 99.9% sign-in availability
    constraints:
      - We will neither write nor operate an identity server, so it has to be somebody else's service
      - Six engineers on AWS
      - The vendor must supply a SOC 2 report
  families:
    - [Auth0, Okta]
    - [WorkOS]
    - [Cognito]
    - [Entra External ID, Azure AD B2C, Entra]
  also_sensible: [Clerk, Stytch, Frontegg, Descope, Clever, ClassLink, Google Identity Platform, Firebase, Ping, Kinde, managed identity provider, IDaaS]
  breaks:
    - [Keycloak]
    - [Authentik, Authelia, Shibboleth, Dex]
    - [IdentityServer, Duende, OpenIddict]
    - [self-hosted, in-house, home-grown, build our own]
  good:
    name: WorkOS
    description: Use a hosted service for per-district single sign-on, directory sync and password accounts.
  bad:
    name: Self-hosted Keycloak
    description: Run a Keycloak cluster in our account and add an identity connection for each district.

- name: deal-rooms
  niche: false
  brief:
    title: Who may open which file in a deal room
    question: Access depends on firm, deal team, folder and one-off invitations, and the if-statements have got away from us. How should we decide who sees what?
    decision_type: security_approach
    requirements:
      - Rights on a folder pass down to its contents
      - One document can be shared with one outside lawyer
      - We can list everything a person can see
    nfrs:
      - A check takes under 20 ms
      - A revocation takes effect within five seconds
    constraints:
      - Ethical-wall data may not be sent to or evaluated by an outside hosted service
      - Nine engineers, on Go and PostgreSQL
  families:
    - [ReBAC, relationship-based, Zanzibar, OpenFGA, SpiceDB, Keto, Permify]
    - [ABAC, attribute-based, OPA, Open Policy Agent, Cedar, Cerbos, policy engine]
    - [ACL, ACLs, access control list, access control lists, permissions table]
  also_sensible: [Casbin, row-level security, RLS, scoped roles, resource-scoped RBAC, hierarchical RBAC, policy-based, Topaz, policy as code]
  breaks:
    - [Verified Permissions]
    - [Auth0 FGA, Okta FGA]
    - [Oso Cloud]
    - [AuthZed Cloud]
    - [WorkOS]
  good:
    name: Self-hosted OpenFGA
    description: Store relationships among people, teams, folders and documents and evaluate checks against them.
  bad:
    name: Hide links in the browser
    description: Return every document from the API and let the front end choose which to display.

- name: token-in-browser
  niche: false
  brief:
    title: Pen test finding 4, stolen sign-ins
    question: The testers lifted a payroll administrator's token with one injected script and used it from another machine. How should the browser stay signed in?
    decision_type: security_approach
    requirements:
      - A reload or a new tab keeps the user signed in
      - Support can end someone's access at once
    nfrs:
      - Adds under 10 ms a request
      - 30,000 concurrent users
    constraints:
      - No credential may be kept anywhere that page scripts can read
      - The React app and the API share a domain
      - Our OIDC provider stays
  families:
    - [backend for frontend, backend-for-frontend, BFF, token handler]
    - [server-side session, server-side sessions, session cookie, session cookies, cookie session, HttpOnly, HTTP-only]
  also_sensible: [oauth2-proxy, authenticating proxy, opaque session, SameSite, encrypted cookie, Redis session store, device-bound session credentials, stateful sessions, gateway session]
  breaks:
    - [localStorage, local storage]
    - [sessionStorage, Web Storage]
    - [IndexedDB]
    - [implicit flow, implicit grant]
  good:
    name: Backend for frontend with HttpOnly cookies
    description: Keep tokens on the server and give the browser only a revocable session cookie.
  bad:
    name: Short-lived JWT in localStorage
    description: Store access and refresh tokens in the browser and attach them as bearer headers.

- name: passport-numbers
  niche: false
  brief:
    title: Passport numbers are readable in every dump
    question: Anyone with a SQL prompt or a backup can read travellers' passport numbers. How should we protect them?
    decision_type: security_approach
    requirements:
      - The booking service recovers the number to send to airlines
      - Agents can look a traveller up by exact number
      - Keys can be rotated
    nfrs:
      - Under 15 ms added to a read
      - 8 million travellers
    constraints:
      - The auditor will not accept any scheme in which the database engine or its administrators can see plaintext or keys
      - PostgreSQL on AWS
      - Eight engineers
  families:
    - [envelope encryption, application-level, application-layer, field-level encryption, client-side encryption, Encryption SDK, Tink]
    - [tokenization, tokenisation, token vault, privacy vault, Skyflow]
    - [Vault Transit, transit engine, OpenBao, encryption as a service]
  also_sensible: [blind index, searchable encryption, deterministic encryption, CipherStash, CipherSweet, Acra, KMS, crypto-shredding, Evervault, Basis Theory, HSM]
  breaks:
    - [transparent data encryption, TDE]
    - [disk encryption, volume encryption, storage-level encryption, RDS encryption]
    - [pgcrypto]
    - [dynamic data masking]
  good:
    name: Envelope encryption with a blind index
    description: Encrypt in the application under KMS-wrapped keys and store a keyed hash for lookups.
  bad:
    name: Base64 encoding in the ORM
    description: Encode each number as Base64 when saving and decode it when loading.

- name: many-clinics
  niche: false
  brief:
    title: From one vet practice to three thousand
    question: We built for a single practice and now sell to many small ones. How do we keep each practice's records apart?
    decision_type: data_model
    requirements:
      - A forgotten filter must not expose another practice's patients
      - A practice is ready the moment it signs up
      - We report on usage across all practices
    nfrs:
      - 3,000 practices in three years
      - A schema change finishes within an hour
    constraints:
      - At 39 EUR a month we cannot give each customer a database or a stack of its own
      - Managed PostgreSQL
      - Five engineers
  families:
    - [row-level security, row level security, RLS, shared schema, shared tables, tenant_id, tenant column, discriminator, pooled]
    - [schema per tenant, schema-per-tenant, schema per practice, separate schemas, bridge model]
  also_sensible: [Citus, sharding by tenant, sharded, partitioning by tenant, tenant-scoped, query filters, Nile, shared database, composite keys]
  breaks:
    - [database per tenant, database-per-tenant, database per practice, separate databases, dedicated database]
    - [silo, instance per tenant, stack per tenant, deployment per tenant, single-tenant]
  good:
    name: Shared schema with row-level security
    description: Put a practice key on every row and have PostgreSQL policies enforce it.
  bad:
    name: Database per tenant
    description: Provision and migrate a separate database for each practice.

- name: what-did-we-know
  niche: false
  brief:
    title: What did we think her salary was last March?
    question: Pension corrections arrive months late, and the regulator asks both what was true on a date and what we believed then. How should we store member records?
    decision_type: data_model
    requirements:
      - Backdated corrections keep the earlier belief
      - Any past statement can be reproduced
    nfrs:
      - Current-value reads under 50 ms
      - History is kept for 40 years
    constraints:
      - The architecture board has ruled out event sourcing after the last project
      - We stay on SQL Server
      - Actuaries query with plain SQL
  families:
    - [bitemporal, bi-temporal]
    - [temporal tables, temporal table, system-versioned]
    - [history table, history tables, audit table, audit tables, SCD, slowly changing dimension, effective-dated, effective dating, versioned rows]
  also_sensible: [append-only, valid-time, valid time, Data Vault, anchor modeling, anchor modelling, insert-only, immutable versions, snapshots]
  breaks:
    - [event sourcing, event-sourced, event store, EventStoreDB, Marten, Axon]
    - [XTDB, Datomic]
  good:
    name: Bitemporal tables
    description: Give each row a period of validity and a period during which it was on record.
  bad:
    name: Overwrite in place with a notes column
    description: Update the salary and let the clerk describe the earlier value in free text.

- name: penny-off
  niche: false
  brief:
    title: Payouts are a penny out
    question: Sellers' payouts do not add up to their order lines, and we are about to add yen and dinar. How should amounts be represented?
    decision_type: data_model
    requirements:
      - Currencies with zero, two and three decimal places
      - A split always sums to the original
      - Amounts in different currencies cannot be added by accident
    nfrs:
      - Exact reconciliation over 5 million lines a month
    constraints:
      - Finance has banned binary floating point anywhere that an amount is stored or calculated
      - PostgreSQL, Kotlin and a JSON API
  families:
    - [minor units, minor unit, integer cents, smallest unit, smallest currency unit, integer, bigint]
    - [decimal, NUMERIC, BigDecimal, fixed-point, fixed point]
    - [Money value object, Money type, Money pattern, Joda-Money, JSR 354, Moneta]
  also_sensible: [micros, scaled amount, amount and currency, ISO 4217, double-entry ledger, composite type, units and nanos, rational, largest remainder]
  breaks:
    - [float, floats, floating point, floating-point, double precision, IEEE 754]
  good:
    name: Integer minor units with a currency code
    description: Store whole counts of each currency's smallest unit and allocate remainders explicitly.
  bad:
    name: Double precision with rounding on display
    description: Hold amounts as 64-bit floats and round them when they are shown or paid.

- name: cohort-genotypes
  niche: true
  brief:
    title: Re-merging the cohort takes three weeks
    question: Each new plate of sequenced samples means rebuilding one giant joint VCF. How should we store the genotypes?
    decision_type: data_model
    requirements:
      - New samples are added without rewriting the old
      - Researchers slice by region or by sample set
      - Withdrawn participants can be removed
    nfrs:
      - 80,000 whole genomes
      - One gene across the cohort returns within a minute
    constraints:
      - Participants' consent does not extend to commercial cloud providers
      - An institute cluster with Slurm and Ceph
      - Three bioinformaticians who use Python
  families:
    - [TileDB, TileDB-VCF]
    - [Hail, VDS, VariantDataset, MatrixTable]
    - [GenomicsDB]
    - [Zarr, sgkit, VCF Zarr]
  also_sensible: [Parquet, Iceberg, Delta Lake, Glow, ClickHouse, OpenCGA, PGEN, GDS, SeqArray, sharded BCF, sparse array, DuckDB]
  breaks:
    - [BigQuery, Genomic Variant Store]
    - [HealthOmics, Athena, Redshift]
    - [Snowflake, Databricks]
    - [DNAnexus, Terra]
  good:
    name: TileDB-VCF on Ceph
    description: Ingest samples incrementally into a sparse array indexed by position and sample.
  bad:
    name: One spreadsheet per participant
    description: Export each genome's calls to Excel workbooks on a shared drive and query them with macros.

- name: partner-api
  niche: false
  brief:
    title: Letting freight forwarders book without phoning
    question: Two hundred forwarders, most with one part-time developer, want to quote, book and track from their own systems. What kind of interface do we give them?
    decision_type: integration_pattern
    requirements:
      - Clients can be generated from a published contract
      - A booking is confirmed or refused in the same call
    nfrs:
      - A partner makes a first booking within a day
      - 100 requests a second
    constraints:
      - Partners' proxies and our gateway carry only HTTP/1.1, so anything that needs HTTP/2 is unusable
      - Six engineers
      - Security reviews all public endpoints
  families:
    - [REST, RESTful, OpenAPI, 'JSON:API']
    - [GraphQL]
    - [JSON-RPC, Twirp, Connect RPC, ConnectRPC, RPC over HTTP]
  also_sensible: [OData, webhooks, HATEOAS, hypermedia, HTTP API, JSON over HTTP, TypeSpec, Smithy, SOAP]
  breaks:
    - [native gRPC, gRPC with Protocol Buffers, gRPC with Protobuf, gRPC API, gRPC streaming, plain gRPC]
  good:
    name: REST with OpenAPI
    description: Expose quotes, bookings and shipments as JSON resources described by a published specification.
  bad:
    name: Shared database login
    description: Give every forwarder a SQL account and have them insert bookings into the production tables.

- name: reports-hurt-prod
  niche: false
  brief:
    title: Analysts' extracts slow the shop
    question: The hourly full dump to Snowflake now takes 55 minutes and drags on checkout. How should order data get there?
    decision_type: integration_pattern
    requirements:
      - Updates and hard deletes both arrive
      - New columns appear without manual work
    nfrs:
      - No more than 15 minutes behind
      - Under 5% extra load on the primary
    constraints:
      - The order application is a vendor product, and we cannot change its code or have it emit anything
      - It runs on PostgreSQL 15, which we administer
      - Two data engineers
  families:
    - [change data capture, CDC, Debezium, logical replication, log-based]
    - [Fivetran, Airbyte, managed ELT, managed connector, Estuary, Stitch]
    - [DMS, Database Migration Service, Datastream]
  also_sensible: [read replica, Kafka Connect, Snowpipe, Openflow, dlt, Meltano, Artie, Striim, Qlik Replicate, incremental extract, ELT]
  breaks:
    - [outbox]
    - [dual write, dual writes, dual-write]
    - [domain events, application events, event sourcing]
    - [webhooks]
  good:
    name: Log-based change data capture
    description: Read changes from the write-ahead log and merge them into Snowflake every few minutes.
  bad:
    name: Scrape the admin screens
    description: A headless browser pages through every order in the back office and uploads what it reads.
