# Model-written briefs with model-labelled expectations. docs/figures.md gives the method.

- name: grep-forty-hosts
  niche: false
  brief:
    title: Incidents begin with grep on forty hosts
    question: Following one failed parcel scan means logging in to machine after machine. Where should application output go so that we can query it?
    decision_type: technology_selection
    requirements:
      - One query follows a request across services
      - Alerts fire on error patterns
    nfrs:
      - 300 GB a day, kept for 30 days
      - Lines are searchable within 30 seconds
    constraints:
      - Lines contain home addresses, and legal says that no outside vendor may receive them
      - Three platform engineers, with on-premises Kubernetes and object storage
  families:
    - [Loki, LGTM]
    - [OpenSearch, Elasticsearch, ELK, EFK, Elastic Stack]
    - [ClickHouse, SigNoz, ClickStack, HyperDX]
    - [VictoriaLogs]
  also_sensible: [Graylog, Quickwit, OpenObserve, Parseable, Fluent Bit, Fluentd, Vector, OpenTelemetry, Splunk Enterprise]
  breaks:
    - [Datadog]
    - [New Relic, Dynatrace, Honeycomb]
    - [Splunk Cloud, Sumo Logic, Papertrail, Loggly, Better Stack]
    - [CloudWatch, Google Cloud Logging, Azure Monitor]
    - [Grafana Cloud, Elastic Cloud]
  good:
    name: Self-hosted Grafana Loki
    description: Ship labelled logs to Loki backed by the existing object storage.
  bad:
    name: Datadog Log Management
    description: Run an agent on each host that forwards logs to Datadog's hosted service.

- name: manual-passages
  niche: false
  brief:
    title: Finding the right passage for the support assistant
    question: Our assistant needs the paragraphs of our boiler manuals closest in meaning to an engineer's question. Where do the embeddings live?
    decision_type: technology_selection
    requirements:
      - Results are filtered by model and language
      - Exact fault codes match too
      - A withdrawn manual drops out at once
    nfrs:
      - 2 million passages
      - Retrieval under 200 ms
    constraints:
      - Procurement accepts only open-source software that we could run ourselves
      - We already operate PostgreSQL
      - Three engineers
  families:
    - [pgvector, PostgreSQL, Postgres, pgvectorscale]
    - [Qdrant, Weaviate, Milvus]
    - [OpenSearch, Elasticsearch]
  also_sensible: [Chroma, LanceDB, Vespa, FAISS, Typesense, Meilisearch, Redis, Solr, ParadeDB, hybrid search]
  breaks:
    - [Pinecone]
    - [Azure AI Search, Azure Cognitive Search]
    - [Vertex AI, Kendra, S3 Vectors, Bedrock Knowledge Bases]
    - [Atlas Vector Search]
    - [Turbopuffer, Algolia]
  good:
    name: PostgreSQL with pgvector
    description: Keep embeddings beside passage metadata and combine an HNSW index with full-text search.
  bad:
    name: CSV file scanned per question
    description: Keep the embeddings in one text file that a script parses from start to finish for each question.

- name: gym-app
  niche: false
  brief:
    title: Members keep asking for an app
    question: What should we build the class-booking and door-entry app with, for both iPhone and Android?
    decision_type: technology_selection
    requirements:
      - Doors unlock over Bluetooth
      - Push reminders before a class
      - Listed in both app stores
    nfrs:
      - Cold start under two seconds
      - Launch in five months
    constraints:
      - We can staff exactly one codebase, so a separate app for each platform is off the table
      - Four developers, all from React web work
  families:
    - [React Native, Expo]
    - [Flutter]
    - [Capacitor, Ionic]
  also_sensible: [Kotlin Multiplatform, Compose Multiplatform, KMP, MAUI, NativeScript, Tauri, Cordova, cross-platform]
  breaks:
    - [Swift and Kotlin, Swift/Kotlin, Kotlin and Swift, SwiftUI and Jetpack Compose, separate native, fully native, native iOS and Android, two native apps]
  good:
    name: React Native with Expo
    description: Write one TypeScript app with native modules for Bluetooth and notifications.
  bad:
    name: Separate native apps in Swift and Kotlin
    description: Build and maintain one app for iOS and another for Android.

- name: three-revenues
  niche: false
  brief:
    title: Three departments, three revenue figures
    question: Sales, finance and marketing each export from their own tools and bring different numbers to the board. How should we organise our reporting data?
    decision_type: architecture_style
    requirements:
      - CRM, billing and product data can be joined
      - Each metric is defined once
      - History is kept when a source overwrites it
    nfrs:
      - 2 TB in all, refreshed daily
      - Dashboards load within five seconds
    constraints:
      - The departments have no engineers and will not own pipelines or data products
      - A data team of two, strongest in SQL
      - Managed services preferred
  families:
    - [data warehouse, cloud warehouse, central warehouse, Snowflake, BigQuery, Redshift, ELT]
    - [lakehouse, Databricks, Iceberg, Delta Lake, medallion]
  also_sensible: [dbt, semantic layer, star schema, Kimball, dimensional, data marts, Microsoft Fabric, MotherDuck, ClickHouse, reporting database, modern data stack]
  breaks:
    - [data mesh, domain-owned, domain-oriented ownership, decentralised ownership, decentralized ownership]
  good:
    name: Central cloud data warehouse with dbt
    description: Load each source daily and define shared models and metrics in SQL.
  bad:
    name: Data mesh
    description: Each department builds, publishes and supports its own data products.

- name: seven-prs
  niche: false
  brief:
    title: One button change, seven pull requests
    question: A change to our shared components has to be published and then bumped in six apps, which are always on different versions. How should the code be laid out and built?
    decision_type: architecture_style
    requirements:
      - A library and its users change in one review
      - Each app still deploys alone
      - Only what a change affects is rebuilt
    nfrs:
      - CI under ten minutes for a typical change
    constraints:
      - Git submodules and subtrees were tried and are not coming back
      - 25 TypeScript developers and no build team
  families:
    - [monorepo, mono-repo, single repository, Nx, Turborepo]
    - [pnpm workspaces, Yarn workspaces, npm workspaces, workspaces]
  also_sensible: [Rush, Lerna, Moon, moonrepo, Changesets, Lage, Bazel, Pants, project references, Renovate]
  breaks:
    - [submodule, submodules]
    - [subtree, subtrees]
  good:
    name: Monorepo with Turborepo
    description: Keep apps and libraries in one workspace with cached builds of affected packages.
  bad:
    name: Zip files passed around by email
    description: The component owner mails an archive of each change for teams to unpack into their apps.

- name: half-moved-house
  niche: false
  brief:
    title: Broadband orders get stuck halfway
    question: An order needs a credit check, a line reservation, a router shipment and an engineer's visit over about two weeks, and when one fails the rest are left dangling. How should this be coordinated?
    decision_type: architecture_style
    requirements:
      - Earlier steps are undone when a later one fails
      - Support can see where any order is
      - A step can wait days for a reply
    nfrs:
      - 5,000 new orders a day
      - Progress survives restarts and releases
    constraints:
      - The wholesaler and the courier offer plain HTTP calls and cannot join a prepare-and-commit protocol
      - Four teams, each with its own database
  families:
    - [orchestration, orchestrated, orchestrator, process manager]
    - [Temporal, Camunda, Step Functions, workflow engine, durable execution, Durable Functions]
    - [choreography, choreographed]
  also_sensible: [saga, state machine, BPMN, Conductor, Restate, Cadence, Flowable, routing slip, compensating transactions, outbox]
  breaks:
    - [two-phase commit, 2PC, XA, three-phase commit, distributed ACID]
  good:
    name: Orchestrated saga on Temporal
    description: Run each order as a durable workflow with timers and compensating steps.
  bad:
    name: Two-phase commit across the services
    description: A coordinator prepares every participant and commits once all steps are ready.

- name: double-donations
  niche: false
  brief:
    title: Donors charged twice on bad connections
    question: When a phone loses the response it sends the request again, and we take the money twice. How do we make that harmless?
    decision_type: design_pattern
    requirements:
      - A repeat gets the original outcome
      - Two deliberate gifts of the same amount both go through
      - Simultaneous repeats on different servers charge once
    nfrs:
      - Repeats are recognised for 48 hours
      - Under 20 ms added
    constraints:
      - We are not allowed to add Redis or any other cache tier to the PCI environment
      - Stateless Node.js servers over PostgreSQL
      - We control the mobile client
  families:
    - [idempotency key, idempotency keys, idempotency-key, idempotency token, request ID]
    - [unique constraint, unique index, client-generated ID, natural key, upsert, ON CONFLICT]
    - [payment intent, two-step, create then confirm, create-then-confirm, reserve and confirm]
  also_sensible: [deduplication table, inbox, idempotent PUT, idempotent receiver, advisory lock, advisory locks, state machine, one-time token, conditional write, reconciliation]
  breaks:
    - [Redis, Redlock, Valkey, ElastiCache]
    - [Memcached, Hazelcast, distributed cache]
  good:
    name: Idempotency keys in PostgreSQL
    description: Record a client-supplied key under a unique constraint together with the outcome, and replay it on repeats.
  bad:
    name: Weekly manual refund sweep
    description: Charge every request and have a volunteer look through the statement on Fridays for pairs to refund.

- name: knob-clicks
  niche: true
  brief:
    title: Clicks when a knob is turned
    question: Our synthesiser plug-in crackles when the editor changes parameters or loads a wavetable. How should the UI hand data to the audio callback?
    decision_type: design_pattern
    requirements:
      - Parameter moves take effect in the next block
      - Multi-megabyte wavetables are swapped during playback
      - Meter levels flow back to the editor
    nfrs:
      - No dropouts at 64 samples and 96 kHz
    constraints:
      - The audio thread may never wait on a lock or allocate memory
      - C++20 and JUCE
      - Two developers
  families:
    - [SPSC, ring buffer, lock-free queue, lock-free FIFO, wait-free queue, AbstractFifo, circular buffer]
    - [atomics, atomic, 'std::atomic', AudioProcessorValueTreeState]
    - [double buffering, double buffer, triple buffer, triple buffering, pointer swap, RCU, read-copy-update]
  also_sensible: [seqlock, parameter smoothing, deferred reclamation, hazard pointers, immutable snapshot, farbot, preallocated pool, command queue, message passing]
  breaks:
    - [mutex, 'std::mutex', CriticalSection, critical section]
    - [read-write lock, reader-writer lock, shared_mutex]
    - [condition variable, bounded blocking queue]
    - [spinlock]
  good:
    name: Atomics plus an SPSC ring buffer
    description: Pass scalars through atomics and prebuilt tables by pointer, freeing old ones off the audio thread.
  bad:
    name: Shared state behind a mutex
    description: The editor and the callback each take the same lock before touching parameters.

- name: region-gone
  niche: false
  brief:
    title: What if Frankfurt goes dark?
    question: A hospital customer asked what happens to their rotas if our cloud region is lost for a day, and we had no answer. What arrangement should we adopt?
    decision_type: deployment_strategy
    requirements:
      - Service resumes in another EU region
      - The procedure is rehearsed twice a year
    nfrs:
      - Back within one hour
      - At most five minutes of edits lost
    constraints:
      - The application assumes one writable database and will not be redesigned to take writes in two places
      - AWS, with at most 35% added to the bill
      - Eight engineers
  families:
    - [pilot light, pilot-light]
    - [warm standby, active-passive, active/passive, hot standby]
  also_sensible: [Aurora Global Database, cross-region replica, cross-region read replica, cross-region replication, Elastic Disaster Recovery, DNS failover, Route 53 failover, backup and restore, cold standby]
  breaks:
    - [active-active, active/active, multi-master, multi-primary, multi-leader]
    - [DynamoDB global tables]
  good:
    name: Pilot light in a second region
    description: Replicate the database continuously and start the application tier from code on failover.
  bad:
    name: Monthly dump to the same server
    description: Export the database on the first of each month to a directory on the database host.

- name: staging-queue
  niche: false
  brief:
    title: Who has staging?
    question: Six squads queue in a chat channel for the one place where product managers can try a change. What should we give them instead?
    decision_type: deployment_strategy
    requirements:
      - Several unmerged changes can be tried at once, each at its own URL
      - Realistic seed data
      - Unused ones go away by themselves
    nfrs:
      - Ready within ten minutes of a push
      - Under 2,500 USD a month
    constraints:
      - Compliance forbids unmerged code from running in production, even behind a switch
      - Twelve services on Kubernetes with Argo CD
  families:
    - [preview environment, preview environments, ephemeral, review apps, per-PR, per pull request, namespace per, ApplicationSet, ApplicationSets, on-demand environments]
    - [vcluster, virtual cluster, virtual clusters]
    - [Signadot, request routing, request-level isolation, sandboxes, Telepresence, header-based routing]
  also_sensible: [Okteto, Garden, Uffizzi, Bunnyshell, Qovery, mirrord, database branching, per-team staging, environment per team, environment pool]
  breaks:
    - [testing in production, test in production, dark launch, dark launching, feature flags in production]
    - [canary release, canary releases, canary deployment]
  good:
    name: Ephemeral preview environments
    description: Create a seeded namespace for each pull request and delete it when the request closes.
  bad:
    name: Testing in production behind flags
    description: Deploy each branch to production and switch it on only for product managers.

- name: flat-network
  niche: false
  brief:
    title: Anything inside the VPC can call the ledger
    question: Our internal services believe whoever connects to them. How should one service prove to another who it is?
    decision_type: security_approach
    requirements:
      - The ledger accepts only named callers
      - Traffic is encrypted between services
      - Credentials renew without anyone acting
    nfrs:
      - Under 3 ms added per call
      - 45 services in four languages
    constraints:
      - The CISO has prohibited long-lived shared secrets between services
      - Everything runs on Kubernetes
      - A platform team of four
  families:
    - [mTLS, mutual TLS, service mesh, Istio, Linkerd]
    - [SPIFFE, SPIRE, workload identity]
    - [short-lived JWT, short-lived JWTs, short-lived tokens, service account tokens, client credentials, signed JWT]
  also_sensible: [cert-manager, Cilium, Consul, Vault PKI, private CA, token exchange, private_key_jwt, SigV4, Kuma, OIDC]
  breaks:
    - [API key, API keys]
    - [shared secret, shared secrets, pre-shared key, static token, static tokens]
    - [basic auth, basic authentication]
  good:
    name: Mutual TLS through Linkerd
    description: Give each workload a rotating certificate and authorise calls by identity.
  bad:
    name: Static API keys per service
    description: Issue each service a permanent key that it sends in a header.

- name: leaver-keys
  niche: false
  brief:
    title: A leaver's key still worked
    question: A contractor who left in May could still get a shell on production in August. How should engineers reach servers and databases?
    decision_type: security_approach
    requirements:
      - Access follows the company directory and ends with it
      - Elevated access is approved and expires
      - Sessions are recorded
    nfrs:
      - On-call gets in within two minutes
    constraints:
      - Our insurer requires that no SSH or VPN port is open to the internet
      - EC2 and RDS, with Okta for staff
      - 35 engineers
  families:
    - [Session Manager, SSM, Systems Manager]
    - [Teleport, Boundary, StrongDM]
    - [Tailscale, Cloudflare Access, Twingate, ZTNA, zero trust network access, identity-aware proxy]
  also_sensible: [Instance Connect Endpoint, IAM Identity Center, just-in-time, JIT, Verified Access, SSH certificates, IAM database authentication, Okta Privileged Access, CyberArk, Zscaler]
  breaks:
    - [public bastion, bastion host, jump host, jump box, jumpbox]
    - [OpenVPN, Client VPN, traditional VPN]
    - [direct SSH, public SSH]
  good:
    name: AWS Systems Manager Session Manager
    description: Open logged sessions through an outbound agent, using time-limited roles granted through Okta.
  bad:
    name: One team root password
    description: Everybody signs in at the instance serial console with a root password pinned in the chat channel.

- name: site-tree
  niche: false
  brief:
    title: Everything under this building
    question: Sites contain buildings, floors, rooms and machines to any depth, and totalling the repair costs beneath one takes hundreds of queries. How should we store this?
    decision_type: data_model
    requirements:
      - Fetch everything above or below a node
      - Move a wing with all that it contains
      - A node cannot point to a missing parent
    nfrs:
      - 3 million nodes, up to 15 levels deep
      - A subtree loads in under 200 ms
    constraints:
      - It stays in our existing PostgreSQL, and no second database will be approved
      - Four developers
  families:
    - [adjacency list, recursive CTE, recursive CTEs, parent_id, parent pointer, recursive query]
    - [closure table, bridge table, transitive closure]
    - [materialized path, materialised path, ltree, path enumeration]
  also_sensible: [nested set, nested sets, nested intervals, ancestor array, array of ancestors, materialized view, Apache AGE, edge table, rollup table]
  breaks:
    - [Neo4j, Neptune, ArangoDB, JanusGraph, Memgraph, dedicated graph database]
    - [MongoDB, DynamoDB, document database]
  good:
    name: Adjacency list with recursive CTEs
    description: Give each node an indexed foreign key to its parent and walk the tree in one query.
  bad:
    name: One XML value for the whole estate
    description: Keep all nodes in a single text cell that the application parses and rewrites on each change.

- name: bus-arrivals
  niche: true
  brief:
    title: Getting our buses into the journey planners
    question: Passengers see only the printed timetable in map apps, although we know where every bus is. How should we publish delays and positions?
    decision_type: integration_pattern
    requirements:
      - Predictions are tied to trips in the published timetable
      - Cancellations and diversions are included
      - Both map apps and the regional transport authority can consume it
    nfrs:
      - 600 vehicles, at most 30 seconds stale
    constraints:
      - Our grant requires an open transit standard and forbids formats of our own or a vendor's
      - Two developers
      - The on-board units stay as they are
  families:
    - [GTFS-Realtime, GTFS Realtime, GTFS-RT, GTFS RT]
    - [SIRI, SIRI-VM, SIRI-ET, SIRI-SX, SIRI Lite]
  also_sensible: [OneBusAway, TheTransitClock, TransitClock, NeTEx, VDV 454, VDV 453, GTFS, Transmodel, national access point]
  breaks:
    - [custom REST, custom JSON, bespoke API, custom API, custom GraphQL, custom WebSocket]
    - [proprietary, vendor API, NextBus API]
  good:
    name: GTFS-Realtime feeds
    description: Publish trip updates, vehicle positions and alerts keyed to the static timetable.
  bad:
    name: Custom JSON API
    description: Design our own schema for vehicles and delays and document it for each planner to adopt.

- name: auction-refresh
  niche: false
  brief:
    title: Bidders keep pressing F5
    question: People watching a livestock lot reload the page constantly to see the current bid. How should new bids reach their browsers?
    decision_type: integration_pattern
    requirements:
      - Every watcher of a lot sees each new bid
      - A dropped connection catches up by itself
      - Bids are still placed by ordinary POST
    nfrs:
      - Under one second from bid to screen
      - 8,000 watchers at once
    constraints:
      - Many buyers sit behind proxies that strip the Upgrade header, so WebSockets cannot be used
      - Go back end behind nginx
      - Four developers
  families:
    - [server-sent events, server sent events, SSE, EventSource]
    - [long polling, long-polling, long poll, Comet]
  also_sensible: [HTTP streaming, fetch streaming, chunked response, Mercure, Centrifugo, Nchan, Pushpin, short polling, conditional polling, Connect streaming]
  breaks:
    - [WebSocket, WebSockets, web socket, web sockets]
    - [Action Cable, Phoenix Channels]
  good:
    name: Server-sent events
    description: Stream bids over a long-lived HTTP response and resume from the last event ID.
  bad:
    name: Email on every bid
    description: Send each watcher a message per bid with a link that reloads the lot page.
