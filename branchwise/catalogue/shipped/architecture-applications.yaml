- topic: Backend architecture style
  type: architecture_style
  asks:
    - Should the backend be a monolith, microservices or serverless?
    - Our application has grown so large that teams block each other's releases; should we split it up?
    - Overall system architecture for the new platform
    - Do we build one deployable application or many small services?
    - Forty developers commit to one Rails app, and a bug in one feature rolls back everybody's release. Should we break it apart?
    - Five engineers look after thirty tiny services and spend more time on deployments than features. Should we fold them back together?
    - We are starting a product with three developers; one wants Lambdas for everything, another a single Django app. What shape should it take?
    - Only one feature is busy, yet we must run twenty copies of the entire application to cope. Is one big deployable still right?
    - A memory leak in a minor feature takes the whole product down because everything ships as one WAR file. How should the system be built?
  criteria:
    Simplicity: How easy is it to develop, debug and operate with the people we have?
    Team autonomy: How freely can each team change and release its own part?
    Scalability: How well can the busy parts grow without the rest?
    Evolvability: How cheaply can boundaries be moved as we learn about the domain?
  options:
    - name: Modular monolith
      aliases: [modulith, modularised monolith, modularized monolith, Spring Modulith]
      what: One deployable application divided into modules with enforced boundaries and their own data.
      fits: A few teams want clear ownership and simple operations while the domain is still changing.
      misfits: Parts must be released, scaled or written in different languages independently.
    - name: Microservices
      aliases: [microservice architecture, micro-services]
      what: Many small services, each with its own data and release cycle, talking over the network.
      fits: Many teams need to release and scale independently, and have mature automation and monitoring.
      misfits: The team is small or boundaries are unclear, so network failures and operations cost more than autonomy returns.
    - name: Traditional monolith
      aliases: [monolith, monolithic architecture, monolithic application, single deployable]
      what: One codebase, one deployment and one database, with no enforced internal boundaries.
      fits: One small team needs to ship a first product quickly and cheaply.
      misfits: Many teams share it, so code becomes entangled and releases wait on each other.
    - name: Serverless functions (FaaS)
      aliases: [Serverless functions, serverless, functions as a service, FaaS, AWS Lambda, Azure Functions]
      what: Short-lived functions that a platform starts for each request or event, joined by managed services.
      fits: Traffic is spiky or low, and the team wants no servers to look after.
      misfits: Work is long-running or steadily heavy, cold starts hurt, or the system must be portable.
    - name: Service-based architecture
      aliases: [coarse-grained services, macroservices, service-oriented architecture, SOA]
      what: A handful of large domain services, deployed separately and often sharing one database.
      fits: Several teams want separate releases without dividing all the data or running dozens of services.
      misfits: The shared schema changes often, which ties the services' releases together again.
    - name: Event-driven architecture
      aliases: [EDA, event-driven services, event-driven microservices]
      what: Components publish events to a broker and react to those of others, without calling each other.
      fits: Many independent reactions follow each business event, and bursts must be absorbed.
      misfits: Users need immediate, consistent answers, or the team cannot trace asynchronous flows.
  must_haves:
    - says:
        - Each team can deploy its part independently
        - A release of one part must not redeploy the rest
        - We cannot make one squad wait for another squad's release train
        - Billing must go to production on its own schedule without shipping the rest
      cues: [independent, redeploy, separately, own release, autonom, release train, own schedule]
      fails: [Modular monolith, Traditional monolith]
      depends: [Service-based architecture]
    - says:
        - It must ship as a single deployable unit
        - Customers install one binary on one server
        - Operations has refused to run more than one application
        - Customers install the product as one package on one server
      cues: [single deploy, one binary, single binary, one process, single process, one artefact, one package, one application, one deployable]
      fails: [Microservices, Serverless functions (FaaS), Service-based architecture]
      depends: [Event-driven architecture]
    - says:
        - Changes across business areas commit in one ACID transaction
        - Eventual consistency is not acceptable
        - We cannot accept sagas or compensating actions between orders and payments
        - The order, the stock and the ledger are saved together or not at all
      cues: [ACID, transaction, eventual consistency, strong consistency, atomic, saga, compensating]
      fails: [Microservices, Event-driven architecture]
      depends: [Serverless functions (FaaS), Service-based architecture]
    - says:
        - A crash in one part must not take down the others
        - Faults must be isolated between components
        - A memory leak in reporting may not bring checkout down
        - Payments must stay up when any other component fails
      cues: [crash, isolat, take down, blast radius, memory leak, stay up]
      fails: [Modular monolith, Traditional monolith]
      depends: [Service-based architecture]
    - says:
        - Processes must run for hours without interruption
        - We need long-running processes that keep state in memory
        - We cannot live with a fifteen-minute execution limit
        - The server holds sockets and session state open all day
      cues: [long-running, long running, for hours, in memory, long-lived, execution limit, persistent connection]
      fails: [Serverless functions (FaaS)]
    - says:
        - Components must be written in different languages
        - We cannot put everything on one runtime, as scoring is Python and the rest is Java
        - Each team picks its own technology stack
      cues: [different languages, polyglot, one runtime, technology stack]
      fails: [Modular monolith, Traditional monolith]
    - says:
        - One part must scale separately from the rest
        - We cannot replicate the whole application just to add capacity for search
        - The busiest component needs its own hardware and autoscaling
      cues: [scale separately, scale independently, own hardware, whole application]
      fails: [Modular monolith, Traditional monolith]
    - says:
        - A small team must run it without operating a distributed system
        - We cannot staff on-call for a fleet of services
        - We are four developers with no platform or operations team
      cues: [small team, platform team, operations team, on-call, distributed system]
      fails: [Microservices]
      depends: [Event-driven architecture, Service-based architecture]
    - says:
        - Boundaries between business areas must be enforced
        - No module may reach into another module's tables or internals
        - The build must fail when one domain imports another's private code
      cues: [boundaries, internals, reach into, private code]
      fails: [Traditional monolith]
      depends: [Service-based architecture, Serverless functions (FaaS)]
    - says:
        - No request may wait for a cold start
        - We cannot accept a slow first call after a quiet period
        - Instances must always be warm so that response times are predictable
      cues: [cold start, warm, first call]
      fails: [Serverless functions (FaaS)]

- topic: Internal code structure
  type: architecture_style
  asks:
    - Should the application use a layered, hexagonal or vertical slice architecture?
    - Business code is tangled with controllers and SQL; how should we arrange the code inside the service?
    - Package and folder structure of the backend codebase
    - Do we organise source code by technical layer or by feature?
    - Adding one field means editing files in the controllers, services, repositories and models folders. Is there a better way to lay out the project?
    - We cannot test a calculation without booting the framework and a database, because it imports both. How should the code be separated?
    - New joiners never know where a file belongs, and the utils folder is now the biggest in the project. What layout should we follow?
    - Packages import each other in circles and views reach straight into the ORM. Which parts should be allowed to depend on which?
    - Swapping one vendor's SDK meant editing eighty files because its types had leaked into our core code. How should we arrange the application inside?
  criteria:
    Testability: How easily can business logic be tested without the database or framework?
    Familiarity: How quickly will a new developer know where code belongs?
    Locality of change: How few places does a typical feature touch?
    Low ceremony: How little boilerplate and indirection does it need?
  options:
    - name: Layered architecture (n-tier)
      aliases: [Layered architecture, n-tier, three-tier, controller service repository, package by layer]
      what: Code is grouped into presentation, business and data layers, each calling the one below.
      fits: The application is conventional and the team wants a structure that everyone knows.
      misfits: Business logic must not depend on persistence, or features smeared across layers are slow to change.
    - name: Hexagonal or clean architecture (ports and adapters)
      aliases: [Hexagonal or clean architecture, hexagonal architecture, ports and adapters, clean architecture, onion architecture]
      what: A domain core defines interfaces that outer adapters implement, with all dependencies pointing inwards.
      fits: Business rules are rich and long-lived, and must be tested apart from infrastructure.
      misfits: The service is mostly CRUD, so interfaces and mappings add code without protecting anything.
    - name: Vertical slices
      aliases: [vertical slice architecture, package by feature, feature folders]
      what: Each use case keeps its endpoint, logic and data access together in one place.
      fits: Features are largely independent and are added or changed in parallel.
      misfits: Many features share intricate rules, which get duplicated between slices.
    - name: Framework conventions (MVC)
      aliases: [model-view-controller, MVC, the Rails way, default framework layout]
      what: Code follows the folders and base classes that the web framework prescribes.
      fits: A small team wants the full speed of the framework's generators, libraries and documentation.
      misfits: The domain outgrows models and controllers, or must outlive the framework.
    - name: Functional core with imperative shell
      aliases: [functional core, imperative shell, sans-IO]
      what: Pure functions make all decisions, and a thin outer shell performs input and output.
      fits: Logic is mostly calculation, and the team wants tests without mocks.
      misfits: Decisions are closely interleaved with queries and remote calls.
  must_haves:
    - says:
        - Domain code must not depend on the framework or database
        - Business logic is framework-agnostic
        - Business rules may not import the ORM or any web classes
        - We must be able to swap the database without touching the core logic
      cues: [framework, agnostic, depend on, decoupled, infrastructure, ORM, swap the database]
      fails: [Framework conventions (MVC)]
      depends: [Layered architecture (n-tier), Vertical slices]
    - says:
        - All code for one feature lives together
        - A feature can be removed by deleting one folder
        - We cannot keep editing five directories to add one endpoint
        - Removing a feature means deleting a single package
      cues: [one folder, together, co-locate, colocate, by feature, directories, single package]
      fails: [Layered architecture (n-tier), Framework conventions (MVC)]
      depends: [Hexagonal or clean architecture (ports and adapters), Functional core with imperative shell]
    - says:
        - No extra interfaces or mapping layers for simple endpoints
        - We must avoid boilerplate abstractions
        - The team has refused to write ports, adapters and DTOs for plain CRUD
        - A simple endpoint takes one handler and a query, nothing more
      cues: [boilerplate, mapping layer, abstraction, indirection, ceremony, plain CRUD, extra interfaces]
      fails: [Hexagonal or clean architecture (ports and adapters)]
      depends: [Layered architecture (n-tier)]
    - says:
        - Rules shared by many features live in one domain layer
        - We cannot have each handler carry its own copy of the pricing rules
        - Every use case goes through the same central business layer
      cues: [domain layer, business layer, own copy, duplicat]
      depends: [Vertical slices]
    - says:
        - Code is organised by technical layer as our standard requires
        - Request handlers may not query the database directly
        - The company standard mandates separate controller, service and repository tiers
      cues: [technical layer, tiers, directly, repository]
      fails: [Vertical slices]
      depends: [Framework conventions (MVC), Functional core with imperative shell]
    - says:
        - Source dependencies must point inwards to the domain
        - The business layer may not reference the data access layer
        - The core module compiles with no persistence code on its path
      cues: [inward, dependency inversion, data access layer, dependency rule]
      fails: [Layered architecture (n-tier), Framework conventions (MVC)]
      depends: [Vertical slices]

- topic: Service boundaries
  type: architecture_style
  asks:
    - How should we decompose the system into services?
    - Every change touches several services; where should the lines between them be drawn?
    - Service decomposition strategy and granularity
    - Do we split by bounded context, business capability or team?
    - We made one microservice per table, and now even a small feature needs four of them released together. How should we regroup them?
    - We have agreed to carve up the monolith but argue over whether billing and orders belong together. Where do we cut?
    - Three teams all edit the customer service, and each means something different by customer. How should its responsibilities be divided?
    - Two of our services call each other constantly and always change together, while another does a bit of everything. What should each one own?
    - Every new feature starts an argument about whether it gets its own service or joins an existing one. What rule should decide?
  criteria:
    Cohesion: How often does a business change stay inside one service?
    Loose coupling: How few calls and how little shared data cross the boundaries?
    Ownership: How clearly does each service belong to one team?
    Stability: How well will the boundaries survive changes to the product and organisation?
  options:
    - name: By bounded context (domain-driven design)
      aliases: [By bounded context, bounded contexts, by subdomain, domain-driven design, DDD]
      what: Each service owns one domain model, within which business terms have a single meaning.
      fits: The domain is complex and experts are available to model it with the teams.
      misfits: The domain is new or poorly understood, so early boundaries will be wrong and costly to move.
    - name: By business capability
      aliases: [business capabilities, capability map, by business function]
      what: Each service matches something that the business does, such as billing or shipping.
      fits: The business has stable, well-understood functions with identifiable owners.
      misfits: Capabilities copy departmental silos, or all depend on the same central data.
    - name: Service per team
      aliases: [by team, team-aligned services, stream-aligned teams]
      what: Each team owns one service, sized to what it can understand and run.
      fits: Teams are long-lived and hand-offs between them are the main delay.
      misfits: Reorganisations are frequent, or a team's work spans unrelated domains.
    - name: Monolith first, extracting services only as needed
      aliases: [Extract only for scaling or isolation, monolith first, citadel architecture, extract on demand]
      what: The core stays together, and a part leaves only when its load, risk or runtime differs.
      fits: A few hot spots or regulated parts cause trouble in an otherwise healthy application.
      misfits: Many teams contend for the core and each needs its own releases.
    - name: By entity
      aliases: [entity services, service per resource, service per table]
      what: Each service exposes create, read, update and delete operations for one kind of record.
      fits: The records are independent reference data with little behaviour.
      misfits: Business processes span entities, producing chatty calls and distributed transactions.
      is_pitfall: true
    - name: By technical layer
      aliases: [horizontal split, technical tiers, API-led connectivity]
      what: Separate services handle presentation, process logic and data access for all domains.
      fits: Tiers must sit in different network zones or wrap shared legacy systems.
      misfits: Nearly every feature needs a coordinated change in every tier.
      is_pitfall: true
  must_haves:
    - says:
        - A typical feature changes only one service
        - Features ship without coordinated releases
        - We cannot release three services together for every small story
        - A change to returns is delivered by touching the returns service alone
      cues: [one service, single service, coordinated, lockstep, services together]
      fails: [By entity, By technical layer]
    - says:
        - Boundaries must survive a reorganisation
        - Services must not depend on the org chart
        - We cannot redraw the services whenever management reshuffles people
        - Squads here are merged and split every year
      cues: [reorg, org chart, restructur, team changes, reshuffl, merged and split]
      fails: [Service per team]
    - says:
        - Every team owns and deploys its own service end to end
        - No codebase is shared between teams
        - No two teams may commit to the same deployable
        - Each squad builds, ships and is on call for what it owns
      cues: [end to end, end-to-end, own service, shared between teams, ownership, same deployable, on call]
      fails: ['Monolith first, extracting services only as needed', By technical layer]
      depends: [By entity]
    - says:
        - The split cannot wait for the domain to be understood
        - We have no domain experts available for modelling workshops
        - The product is still pivoting and its business areas change every month
      cues: [domain expert, workshop, pivot, event storming]
      fails: [By bounded context (domain-driven design), By business capability]
    - says:
        - There may be no more services than teams
        - We cannot have one team looking after a dozen deployables
        - Our two teams can operate two or three services at most
      cues: [more services, dozen, at most, number of services]
      fails: [By entity]
      depends: [By bounded context (domain-driven design), By business capability]

- topic: Legacy system replacement
  type: architecture_style
  asks:
    - Should we rewrite the legacy system or replace it incrementally?
    - The old application is too fragile to change and nobody understands it; how do we get off it?
    - Modernisation strategy for the legacy monolith
    - How do we move from the mainframe to a new system while the business keeps running?
    - The business runs on a twenty-year-old VB6 program and its last developer retires next year. What do we do with it?
    - Our COBOL back office costs a fortune, and the previous attempt to redo it was cancelled after two years. How should we try again?
    - The old PHP application has no tests and its framework is past end of life. Do we start over or fix it piece by piece?
    - Staff still work in green screens on an AS/400, support is ending and we cannot pause features. What is the way out?
    - We inherited an ancient Web Forms system in which every fix breaks something else. How do we retire it safely?
  criteria:
    Low risk: How small and reversible is each step?
    Early value: How soon do users see a benefit?
    Total effort: How little does it cost, including running old and new together?
    End state: How completely does it remove the old system's limits?
  options:
    - name: Strangler fig pattern
      aliases: [Strangler fig, strangler pattern, incremental replacement, incremental migration]
      what: A facade routes one function at a time to new code until the old system can be retired.
      fits: The system is large and critical, and its requests can be intercepted and divided.
      misfits: Its data cannot be untangled, or the organisation will not fund two systems to the end.
    - name: Big-bang rewrite
      aliases: [full rewrite, rewrite from scratch, greenfield rebuild, big bang]
      what: A complete replacement is built alongside and takes over in one cutover.
      fits: The system is small and well understood, and its features can be frozen meanwhile.
      misfits: Behaviour is undocumented or still changing, and no value arrives until a risky switch.
    - name: Refactor in place
      aliases: [branch by abstraction, incremental refactoring, modernise in place]
      what: The existing code gains tests and seams, and its parts are reworked while it stays live.
      fits: The platform is still viable and the trouble is the structure of the code.
      misfits: The language or runtime is itself obsolete, or the source is unavailable.
    - name: Replace with a packaged product
      aliases: [repurchase, commercial off-the-shelf, COTS, replace with SaaS]
      what: Data and users move to a bought product, and processes adapt to it.
      fits: The system does a standard job such as payroll or accounting.
      misfits: Its unusual behaviour is a competitive advantage and would need heavy customisation.
    - name: Rehost or replatform (lift and shift)
      aliases: [Rehost or replatform, lift and shift, rehost, replatform]
      what: The application moves to newer infrastructure with little change to its code.
      fits: Hardware or a hosting contract is ending and time is short.
      misfits: The real problem is code that is slow and dangerous to change.
    - name: Wrap the legacy system with an API
      aliases: [encapsulate, anti-corruption layer, API facade]
      what: The old system stays, behind an interface that shields new applications from its model.
      fits: It is stable and correct, and only needs to be easier to reach.
      misfits: Its licences, skills or support are running out.
  must_haves:
    - says:
        - The change is made in small reversible steps
        - There must be no single big cutover
        - The board has refused a single weekend switchover
        - Users move over a piece at a time, and each step can be undone
      cues: [incremental, reversible, cutover, big bang, big-bang, gradual, switchover, undone]
      fails: [Big-bang rewrite]
      depends: [Replace with a packaged product, Rehost or replatform (lift and shift)]
    - says:
        - The old codebase must be fully retired
        - We must decommission the legacy application
        - We cannot keep any of the COBOL running after the contract ends
        - The old application has to be gone when the programme finishes
      cues: [retire, decommission, switch off, end of life, sunset, shut down, be gone]
      fails: [Refactor in place, Rehost or replatform (lift and shift), Wrap the legacy system with an API]
    - says:
        - The legacy source code cannot be modified
        - We have no access to the old system's source
        - The vendor has refused to let us alter its code
        - We have only the binaries of the old application
      cues: [source, modif, black box, untouched, binaries, alter]
      fails: [Refactor in place]
      depends: [Strangler fig pattern, Rehost or replatform (lift and shift)]
    - says:
        - Feature delivery must continue throughout
        - We cannot have a feature freeze
        - We cannot stop the roadmap for a year while we rebuild
        - The business expects releases every month during the migration
      cues: [freeze, feature delivery, keep shipping, new features, roadmap]
      depends: [Big-bang rewrite, Replace with a packaged product]
    - says:
        - Old and new systems must not run side by side
        - Finance has refused to pay for two systems in parallel
        - There can be only one live system of record at any time
      cues: [side by side, in parallel, two systems, coexist]
      fails: [Strangler fig pattern]
      depends: [Wrap the legacy system with an API]
    - says:
        - Our bespoke processes must be kept exactly as they are
        - The business has refused to change its workflows to suit a vendor's product
        - Our pricing logic is unique and no product on the market supports it
      cues: [bespoke, unique, workflows, on the market]
      fails: [Replace with a packaged product]
      depends: [Big-bang rewrite]
    - says:
        - We must leave the obsolete language and runtime
        - We cannot hire anybody who knows the old language
        - The runtime no longer gets security patches and has no upgrade path
      cues: [obsolete, hire, unsupported, upgrade path, security patches]
      fails: [Refactor in place, Wrap the legacy system with an API]
      depends: [Rehost or replatform (lift and shift)]

- topic: Persistence style
  type: architecture_style
  asks:
    - Should we use CRUD, CQRS or event sourcing?
    - Do we store only the current state, or every change that led to it?
    - Separating the read model from the write model
    - The tables that we update are the wrong shape for our screens; should reads and writes use different models?
    - Each UPDATE overwrites the row, so nobody can say what an account looked like last March or how it got there. How should we store it?
    - Every list screen joins twelve tables designed for saving data, and tuning one side hurts the other. Should we model them separately?
    - A bug corrupted balances and we could not recompute them because only the latest value is kept. Should we record things differently?
    - A colleague wants an append-only log with projections for what is mostly forms over tables. Is that worth it, or are ordinary rows enough?
    - The business keeps asking us to replay past changes under new rules, but we only hold the present values. How should state be saved?
  criteria:
    Simplicity: How easy is it for the team to build and reason about?
    History: How well can it tell what changed, when and why?
    Read flexibility: How well does it serve many differently shaped queries at scale?
    Consistency: How promptly do reads reflect a write?
  options:
    - name: CRUD on current state
      aliases: [CRUD, state-based persistence, single model]
      what: One model is read and updated in place, and holds only the latest values.
      fits: The domain is mostly forms over data and the same shape serves reads and writes.
      misfits: Past states matter, or queries need shapes very different from the tables.
    - name: Event sourcing
      aliases: [event store, event-sourced aggregates, CQRS with event sourcing]
      what: Every change is appended as an event, and state and views are derived by replaying them.
      fits: History is central to the business, as in ledgers, and new views must be built from the past.
      misfits: The domain is simple, and event versioning, projections and erasure would burden an inexperienced team.
    - name: CQRS with separate read stores
      aliases: [CQRS, command query responsibility segregation, read projections]
      what: Commands update one model, which asynchronously feeds others that are shaped for queries.
      fits: Reads far outnumber writes and need denormalised or searchable forms.
      misfits: Users must see their changes at once, or keeping stores in step is not worth the work.
    - name: CRUD with audit or temporal tables
      aliases: [CRUD with history tables, CRUD with audit log, temporal tables, audit tables, system-versioned tables]
      what: State is updated in place while each earlier version is copied to a history table.
      fits: Auditors need to see past values but the application works on the present.
      misfits: The business intent behind changes must drive other models and processes.
    - name: Separate query models on one database
      aliases: [lightweight CQRS, CQRS lite, single-database CQRS]
      what: Writes go through the domain model while reads use their own SQL or views on the same tables.
      fits: Screens need tailored queries but the team wants no synchronisation or lag.
      misfits: Read load exceeds one database, or needs another kind of store.
  must_haves:
    - says:
        - We can reconstruct the state at any past moment
        - A complete audit history of changes is kept
        - Earlier values of a record may never be overwritten and lost
        - Regulators ask what an account looked like on any given date
      cues: [audit, history, reconstruct, point in time, past state, given date, earlier values]
      fails: [CRUD on current state, CQRS with separate read stores, Separate query models on one database]
    - says:
        - A read always reflects the latest write
        - Eventual consistency is not acceptable
        - We cannot show an old balance while a projection catches up
        - Users see their change on the very next screen after saving
      cues: [eventual, latest write, read-your, stale, strong consistency, catches up, after saving]
      fails: [CQRS with separate read stores]
      depends: [Event sourcing]
    - says:
        - Personal data must be physically erased on request
        - We must honour the GDPR right to be forgotten
        - Legal has refused to keep customer details in an immutable log
        - When somebody closes an account, every trace of them is deleted
      cues: [erase, erasure, GDPR, forgotten, hard delete, immutable, every trace]
      depends: [Event sourcing, CRUD with audit or temporal tables]
    - says:
        - Everything stays in one database
        - We cannot run a second data store
        - The DBAs have refused to run an additional datastore
        - Reads and writes both use the relational database that we already have
      cues: [one database, single database, second data, another database, additional datastore]
      fails: [CQRS with separate read stores]
      depends: [Event sourcing]
    - says:
        - Current state must be kept in ordinary tables that we can update
        - We cannot retrain the team in event streams and projections
        - Support staff correct records with plain SQL updates
      cues: [ordinary tables, plain SQL, retrain, in place]
      fails: [Event sourcing]
      depends: [CQRS with separate read stores]
    - says:
        - Reads must scale separately from writes
        - Search and reporting queries may not touch the transactional database
        - Read traffic is far beyond what the write database can serve
      cues: [scale separately, read traffic, transactional database, read load]
      fails: [Separate query models on one database]
      depends: [CRUD on current state, CRUD with audit or temporal tables]
    - says:
        - Every change is stored as a business event that can be replayed
        - Row snapshots are not acceptable, as we must know the intent behind each change
        - New views must be rebuilt from all past domain events
      cues: [replay, intent, business event, domain events]
      fails: [CRUD on current state, CRUD with audit or temporal tables, Separate query models on one database]
      depends: [CQRS with separate read stores]

- topic: Tenant deployment model
  type: architecture_style
  asks:
    - Should our SaaS be multi-tenant or single-tenant?
    - Does each customer get its own copy of the application, or do all share one?
    - Pool, silo or cell model for hosting tenants
    - Large customers demand dedicated infrastructure and slow everyone else down; how do we host them?
    - We spin up separate servers for every client, and upgrading all sixty installations takes weeks. Should they share one?
    - One customer's huge import slows the product for everybody else on the same cluster. How should we keep accounts apart?
    - A big prospect will only sign if our software runs inside their own AWS account. How should we offer that?
    - Small accounts pay less than their private environment costs to run, while large ones refuse to share. How should we host them?
    - One bad release or outage hits all our customers at once because they sit on a single stack. How should we divide them up?
  criteria:
    Isolation: How well is one customer shielded from the load, faults and data of another?
    Cost per tenant: How little does each additional customer cost to host?
    Operability: How easily can all customers be upgraded and monitored?
    Enterprise fit: How well does it meet the demands of regulated customers?
  options:
    - name: Shared multi-tenant deployment (pool model)
      aliases: [Shared multi-tenant deployment, pool model, pooled tenancy, multi-tenant, shared infrastructure]
      what: All customers use the same running application, which separates them by tenant identifier.
      fits: There are many small customers, and low cost and instant sign-up matter.
      misfits: Contracts require dedicated infrastructure, or one customer's load can harm the rest.
    - name: Dedicated single-tenant stack (silo model)
      aliases: [Dedicated stack per tenant, silo model, single-tenant, instance per customer]
      what: The provider runs a separate copy of the application and its data for each customer.
      fits: A few large customers pay for isolation, their own region or their own upgrade window.
      misfits: There are many small customers, so idle capacity and fleet upgrades dominate costs.
    - name: Hybrid of pooled and dedicated tiers
      aliases: [tiered tenancy, hybrid tenancy, mixed tenancy]
      what: Most customers share a deployment while premium ones get their own from the same code.
      fits: The product sells both to self-service users and to enterprises.
      misfits: The team is too small to automate and support two ways of operating.
    - name: Shared application with database per tenant
      aliases: [bridge model, database per tenant]
      what: One application tier serves everyone and connects to a separate database for each customer.
      fits: Customers want separate data, keys and restores but accept shared compute.
      misfits: Tenants are so numerous that migrations and connection pools become unmanageable.
    - name: Cell-based architecture
      aliases: [deployment stamps, tenant cells, scale units]
      what: Customers are spread over identical, independent stacks behind a thin routing layer.
      fits: The service is large and must limit the reach of outages or keep tenants in regions.
      misfits: One stack is still enough, so routing and moving tenants are needless work.
    - name: Deployment in the customer's cloud
      aliases: [bring your own cloud, BYOC, customer-hosted data plane]
      what: The application runs in each customer's own account, directed by the provider's control plane.
      fits: Customers will not let their data leave infrastructure that they own.
      misfits: Support needs direct access, or customers expect to sign up and start at once.
  must_haves:
    - says:
        - A customer can have dedicated compute and storage
        - Some tenants must share no infrastructure with others
        - Our banking clients have refused to share servers with other customers
        - Enterprise contracts promise each client an environment of its own
      cues: [dedicated, share no, physically isolat, physical isolation, own infrastructure, share servers, share hardware]
      fails: [Shared multi-tenant deployment (pool model), Shared application with database per tenant]
      depends: [Cell-based architecture]
    - says:
        - Thousands of small tenants must cost almost nothing each
        - We offer a free tier with instant sign-up
        - We cannot pay for idle servers for every trial account
        - Most of our many customers pay a few pounds a month
      cues: [free tier, thousands, sign-up, signup, self-service, trial account, freemium]
      fails: [Dedicated single-tenant stack (silo model), Deployment in the customer's cloud]
      depends: [Shared application with database per tenant]
    - says:
        - Data never leaves the customer's own account
        - It must run inside the customer's network
        - Clients have refused to let their records be stored on our servers
        - All processing happens inside the client's own subscription
      cues: [own account, customer's network, customer's VPC, never leave, own cloud, own subscription, their premises]
      fails: [Shared multi-tenant deployment (pool model), Dedicated single-tenant stack (silo model), Hybrid of pooled and dedicated tiers, Shared application with database per tenant, Cell-based architecture]
    - says:
        - One outage must not affect all customers
        - The blast radius of a bad release must be limited
        - A bad release may not take every client down at once
        - An incident must be contained to a fraction of tenants
      cues: [blast radius, outage, all customers, all tenants, contained, every client]
      fails: [Shared multi-tenant deployment (pool model), Shared application with database per tenant]
      depends: [Hybrid of pooled and dedicated tiers]
    - says:
        - We must operate only one production deployment
        - We cannot patch and upgrade a separate environment for each client
        - One release updates every customer at the same moment
      cues: [one production, single deployment, separate environment, one release]
      fails: [Dedicated single-tenant stack (silo model), Hybrid of pooled and dedicated tiers, Cell-based architecture, Deployment in the customer's cloud]
    - says:
        - Each customer's data is kept in a database of its own
        - Auditors have refused to let two clients' rows sit in the same tables
        - Every tenant has separate backups and database credentials
      cues: [own database, separate database, same tables, commingl, separate backups]
      fails: [Shared multi-tenant deployment (pool model)]
      depends: [Hybrid of pooled and dedicated tiers, Cell-based architecture]

- topic: Plug-in architecture
  type: architecture_style
  asks:
    - How should plug-ins be loaded and isolated?
    - How can outside developers add features to our product without changing its core?
    - Extension mechanism for third-party plugins
    - Where do we run add-ons and scripts that users write?
    - A badly written add-on can crash the whole program because we load its DLL into our process. How should we run them?
    - Community members keep sending pull requests for niche features that we do not want in the core. How can they attach their own?
    - We plan a marketplace of extensions, but cannot trust their code with our files or network. How should it be hosted and called?
    - Power users want to script the product, and today we simply eval whatever they paste in. What should we give them instead?
    - People drop JAR files into an extensions folder and their dependencies clash with ours at every upgrade. What mechanism would work better?
  criteria:
    Isolation: How well is the host protected from a faulty or hostile extension?
    Performance: How cheap is a call between host and extension?
    Author experience: How easily can developers write and debug an extension?
    Maintainability: How easily can the host evolve without breaking extensions?
  options:
    - name: In-process plug-ins
      aliases: [dynamically loaded modules, microkernel architecture, shared library plugins, ServiceLoader, OSGi]
      what: The host discovers and loads libraries that implement its interfaces into its own process.
      fits: Authors are trusted, use the host's language and need fast, rich access.
      misfits: Extensions are untrusted, or their crashes and dependency conflicts would damage the host.
    - name: Out-of-process plug-ins over RPC
      aliases: [subprocess plugins, gRPC plugins, go-plugin, extension host]
      what: Each extension runs as a separate local process and speaks a defined protocol to the host.
      fits: Extensions come in several languages and must not crash the host.
      misfits: Calls are very frequent, or shipping and supervising extra executables is a burden.
    - name: WebAssembly sandbox (Wasmtime)
      aliases: [WebAssembly sandbox, WebAssembly, Wasm, Wasmtime, Extism]
      what: Extensions compile to portable modules that can use only the capabilities the host grants.
      fits: Untrusted code must run close to the host with limits on memory and time.
      misfits: Authors need native libraries, mature debugging or languages that compile poorly to it.
    - name: Embedded scripting language (Lua or Starlark)
      aliases: [Embedded scripting language, Lua, Starlark, QuickJS, embedded JavaScript]
      what: The host embeds an interpreter and exposes chosen functions to users' scripts.
      fits: Extensions are short pieces of logic that should change without a build.
      misfits: Extensions are large or compute-heavy, or authors want their own language.
    - name: Remote apps through APIs and webhooks
      aliases: [remote extensions, HTTP callbacks, externally hosted apps]
      what: Authors host their own service, which receives events and calls the product's public API.
      fits: A hosted product wants a marketplace without running anybody else's code.
      misfits: Extensions must run offline or inside a latency-sensitive operation.
    - name: Compile-time modules
      aliases: [statically linked plugins, build-time plugins, in-tree plugins]
      what: Extensions register with the host in source and are built into one binary.
      fits: The set of extensions is known and reviewed, and type safety matters.
      misfits: Users must install extensions without rebuilding the product.
  must_haves:
    - says:
        - Untrusted extensions must be sandboxed
        - Third-party code must not reach the host's files or memory
        - Marketplace add-ons may not read the host's files or memory
        - Anybody can publish an extension, and we do not review its code
      cues: [untrusted, sandbox, third-party code, malicious, marketplace]
      fails: [In-process plug-ins, Compile-time modules]
      depends: [Out-of-process plug-ins over RPC, Embedded scripting language (Lua or Starlark)]
    - says:
        - Extensions can be installed without rebuilding the product
        - Plugins are added at runtime
        - We cannot ship a new binary whenever somebody writes an add-on
        - Administrators drop a plug-in into a folder and enable it
      cues: [rebuild, recompil, runtime, run time, hot, new binary]
      fails: [Compile-time modules]
    - says:
        - Authors can choose their own programming language
        - The plugin interface must be language-agnostic
        - We cannot force partners to learn Lua or our own stack
        - Add-ons will be written in Go, Rust and JavaScript
      cues: [language, polyglot, Python and]
      fails: [Embedded scripting language (Lua or Starlark), Compile-time modules]
      depends: [In-process plug-ins, WebAssembly sandbox (Wasmtime)]
    - says:
        - Extensions must work offline
        - A plugin call must not cross the network
        - Plug-ins may not call out to the internet
        - The product is installed on sites with no connectivity
      cues: [offline, air-gap, network, internet, connectivity]
      fails: [Remote apps through APIs and webhooks]
    - says:
        - Plug-in calls must stay inside the host process
        - We cannot afford an IPC round trip for each hook
        - The platform forbids spawning child processes
      cues: [IPC, round trip, child process, host process, microsecond]
      fails: [Out-of-process plug-ins over RPC, Remote apps through APIs and webhooks]
    - says:
        - Plug-ins must use native libraries and hardware directly
        - We cannot recompile the vendors' native drivers for a sandbox
        - Extensions need the GPU and full operating system access
      cues: [native, GPU, driver, operating system]
      fails: [WebAssembly sandbox (Wasmtime), Embedded scripting language (Lua or Starlark)]
      depends: [Remote apps through APIs and webhooks]
    - says:
        - A crashing plug-in must not bring down the host
        - A segfault in an add-on may not kill the application
        - The host keeps running when an extension hangs or leaks memory
      cues: [crash, segfault, hangs, leaks]
      fails: [In-process plug-ins, Compile-time modules]
      depends: [Embedded scripting language (Lua or Starlark)]

- topic: Per-customer customisation
  type: architecture_style
  asks:
    - How should we support customer-specific behaviour in one product?
    - Every client wants it to work slightly differently and the code is full of special cases; what do we do?
    - Approach to tenant customisation and white-label variants
    - Do we fork the product for each customer or make it configurable?
    - The code is littered with if statements that check the client's name, and sales keeps promising more exceptions. How do we manage the differences?
    - We keep a Git branch for each client and cherry-pick every fix into all twelve. How do we get back to one product?
    - Each new account wants its own fields, forms and approval steps, which takes a developer weeks. How should we provide them?
    - Resellers want their own logo, wording and feature set, so we copy the project for each. Is there a better way?
    - Our largest client wants a calculation done their way, and nobody else should get it. Where does that variation go?
  criteria:
    Upgradability: How easily do all customers receive each new release?
    Flexibility: How wide a range of customer requests can it satisfy?
    Self-service: How much can be changed without our developers?
    Testability: How confidently can we test all the variants?
  options:
    - name: Per-tenant configuration and feature flags
      aliases: [tenant settings, tenant configuration, feature flags, feature toggles]
      what: One codebase reads settings that choose among behaviours built in advance.
      fits: Differences are foreseeable, such as branding, limits and optional features.
      misfits: Customers need novel logic, or combinations of switches become untestable.
    - name: Extension points with per-customer plug-ins
      aliases: [Extension points with customer modules, customer plugins, extension points, strategy per tenant]
      what: The core defines interfaces at which separately maintained customer code is plugged in.
      fits: A few large customers need their own logic at well-known places.
      misfits: Requests cut across the core, or nobody can maintain a module for each customer.
    - name: Metadata-driven platform
      aliases: [metadata-driven, custom objects, low-code configuration]
      what: Fields, forms, rules and workflows are stored as data that a generic engine interprets.
      fits: Many customers' administrators need to reshape the product themselves.
      misfits: Building the engine and its editors would outweigh the product.
    - name: Fork or branch per customer
      aliases: [customer branches, fork per client, clone and own]
      what: Each customer gets a separate copy of the source that is changed freely.
      fits: There are very few customers, each paying for what is really a bespoke system.
      misfits: Fixes must reach everyone, and merging them into diverging copies consumes the team.
      is_pitfall: true
    - name: Customer-written scripts
      aliases: [tenant scripting, scripting hooks, user-defined functions]
      what: Customers attach small programs to events, and the product runs them in a sandbox.
      fits: Technical customers need a long tail of calculations and automations.
      misfits: Customers cannot program, or the team cannot secure and support their code.
    - name: Standard product with external integrations
      aliases: [side-by-side extensions, no customisation, APIs and webhooks]
      what: The product is the same for everyone, and special needs are built outside it against its API.
      fits: Most requests are integrations or follow-up actions rather than changes to core behaviour.
      misfits: Screens or decisions inside the product must differ by customer.
  must_haves:
    - says:
        - All customers run one codebase and version
        - A fix reaches every customer in a single release
        - We cannot maintain a separate branch for each client
        - A security fix is merged once and reaches every customer
      cues: [one codebase, single codebase, same version, single release, fork, separate branch]
      fails: [Fork or branch per customer]
    - says:
        - Customers make changes themselves without writing code
        - Customisation needs no developer or deployment
        - Clients cannot be expected to hire programmers to adapt it
        - A customer's administrator adjusts the product from a settings screen
      cues: [themselves, no-code, without writing, no developer, self-service, settings screen, programmers]
      fails: [Extension points with per-customer plug-ins, Fork or branch per customer, Customer-written scripts, Standard product with external integrations]
    - says:
        - Customers can have arbitrary logic inside core workflows
        - We must support bespoke logic that we did not foresee
        - We cannot limit clients to a fixed list of switches
        - Each client has its own algorithm that runs during approval
      cues: [arbitrary, bespoke, custom logic, custom code, own algorithm, fixed list]
      fails: [Per-tenant configuration and feature flags, Standard product with external integrations]
      depends: [Metadata-driven platform]
    - says:
        - No customer-specific code may run in our service
        - Security has refused to execute anything written for or by one client
        - Differences between tenants are held as data only
      cues: [customer-specific code, client-specific code, execute, data only]
      fails: [Extension points with per-customer plug-ins, Fork or branch per customer, Customer-written scripts]
    - says:
        - We must not have to build a customisation engine first
        - We cannot spend a year on designers and a generic runtime
        - The first tailored client goes live in a few weeks
      cues: [engine, generic, weeks, designer]
      fails: [Metadata-driven platform]
      depends: [Customer-written scripts, Extension points with per-customer plug-ins]

- topic: Build or buy
  type: architecture_style
  asks:
    - Should we build this capability ourselves or buy it?
    - A vendor already sells most of what we need; is writing our own worth it?
    - Make-or-buy decision between in-house development and an off-the-shelf product
    - Do we adopt an open-source tool, pay for a subscription or develop a custom solution?
    - Engineers say they could write it in a quarter, while a vendor quotes a hefty yearly fee. Which way should we go?
    - Our home-grown admin tool keeps two developers busy and still does less than products on the market. Should we keep it?
    - The subscription price has tripled at renewal and we use a tenth of the features. Should we make our own?
    - The department runs on spreadsheets and needs a proper system, but we have no spare developers. Do we hire an agency or purchase something?
    - A free open-source project covers most of the requirements, a paid one nearly all, and it is not our core business. Do we write anything ourselves?
  criteria:
    Time to value: How soon can people use it?
    Fit: How closely does it match the way we need to work?
    Lifetime cost: How low is the total of fees, development and upkeep?
    Control: How free are we to change it or leave it?
  options:
    - name: Build in-house
      aliases: [custom build, build our own, bespoke development, in-house development]
      what: Our own engineers design, write and maintain the capability.
      fits: It sets the business apart, or no product meets the requirements.
      misfits: It is a commodity, and permanent upkeep would take engineers from the core product.
    - name: Buy a SaaS product
      aliases: [SaaS, software as a service, vendor subscription]
      what: A vendor runs a standard product that we configure and integrate.
      fits: The need is common and speed matters more than an exact fit.
      misfits: Data cannot go to a third party, or fees and lock-in grow too much with use.
      hosting: managed
      licence: proprietary
    - name: Adopt open-source software
      aliases: [open-source solution, self-hosted open source, OSS]
      what: We run an existing community project and extend it where needed.
      fits: A healthy project covers most needs and we want control without starting from nothing.
      misfits: Nobody has time to operate and upgrade it, or its maintainers may leave.
      hosting: either
      licence: open-source
    - name: Commercial off-the-shelf package (COTS)
      aliases: [License a commercial package, COTS, commercial off-the-shelf, packaged software]
      what: We install a vendor's supported product on our own infrastructure.
      fits: A mature industry product exists and the data must stay with us.
      misfits: Heavy customisation would make each upgrade a project.
      hosting: self-hosted
      licence: proprietary
    - name: Build on a low-code platform
      aliases: [low-code, no-code, Power Apps, Retool, OutSystems]
      what: We assemble the application from a platform's visual forms, data and workflows.
      fits: It is an internal tool with simple logic and few developers available.
      misfits: Logic, scale or user experience exceed the platform, which is hard to leave.
    - name: Outsource a custom build
      aliases: [outsourcing, development agency, contract development]
      what: A supplier writes bespoke software to our requirements and hands it over.
      fits: The scope is clear and we lack the people or skills for now.
      misfits: Requirements will keep changing and the knowledge must live in our team.
  must_haves:
    - says:
        - We must have the source code and be free to change it
        - We need full control of the code and roadmap
        - We cannot depend on a vendor's priorities to get a change made
        - Our engineers must be able to read and patch every part of it
      cues: [source code, full control, roadmap, intellectual property, patch]
      fails: [Buy a SaaS product, Commercial off-the-shelf package (COTS), Build on a low-code platform]
      depends: [Outsource a custom build]
    - says:
        - It must be live within weeks
        - There is no time for a development project
        - We cannot wait for a six-month development project
        - The launch is in thirty days and will not move
      cues: [weeks, deadline, no time, next month, thirty days, launch]
      fails: [Build in-house, Outsource a custom build]
      depends: [Commercial off-the-shelf package (COTS), Adopt open-source software]
    - says:
        - A supplier must give contractual support
        - We need a vendor SLA
        - Procurement has refused anything without a company to escalate to
        - We need a supplier on call with guaranteed response times
      cues: [SLA, contractual, support contract, vendor support, escalate]
      fails: [Build in-house]
      depends: [Adopt open-source software, Build on a low-code platform]
    - says:
        - No recurring licence or subscription fees
        - We have no budget for per-seat pricing
        - Finance has refused another monthly bill per user
        - There is money for a one-off purchase only
      cues: [fees, subscription, per-seat, per seat, budget, monthly bill, one-off, per user]
      fails: [Buy a SaaS product]
      depends: [Commercial off-the-shelf package (COTS), Build on a low-code platform]
    - says:
        - The data must not be handed to a third party
        - Legal has refused to add another data processor
        - Customer records stay inside our own network
      cues: [third party, data processor, subprocessor, own network]
      fails: [Buy a SaaS product]
      depends: [Build on a low-code platform, Outsource a custom build]
    - says:
        - Our engineers must not have to operate or maintain it
        - We cannot spare anybody to patch and upgrade another system
        - There are no developers free to look after it
      cues: [operate, maintain, spare, look after, headcount]
      fails: [Build in-house, Adopt open-source software]
      depends: [Commercial off-the-shelf package (COTS), Outsource a custom build]
    - says:
        - We must own the result exclusively
        - Competitors may not be able to obtain the same capability
        - This is our core differentiator and the rights must be ours alone
      cues: [exclusive, differentiator, competitors, ours alone]
      fails: [Buy a SaaS product, Adopt open-source software, Commercial off-the-shelf package (COTS)]
      depends: [Build on a low-code platform, Outsource a custom build]

- topic: Sharing code between services
  type: architecture_style
  asks:
    - How should common code be reused across services?
    - We keep copying the same helpers into every service and fixing bugs in each; what should we do instead?
    - Shared library versus shared service for common functionality
    - How do we distribute internal utilities and client code to other teams?
    - The same date and money helpers are pasted into nine repositories and have drifted apart. How do we keep one version?
    - Each change to our commons package forces twenty services to bump and redeploy. Is there a better way to reuse it?
    - Teams start a new service by cloning an old one, so a fix to the boilerplate never reaches the rest. How should it be shared?
    - Our Go, Java and Python services each reimplement the same calculation and get different answers. Where should the common logic live?
    - We pull internal utilities into each repository with Git submodules and everybody is pinned to a different commit. What should we do instead?
  criteria:
    Independence: How freely can each service change and release on its own schedule?
    Propagation: How quickly does a fix reach every user of the code?
    Runtime cost: How little latency and how few failure modes does it add?
    Upkeep: How little tooling and coordination does it need?
  options:
    - name: Versioned shared library
      aliases: [shared library, internal package, common library, private package registry]
      what: Common code is published as a package that each service upgrades when it chooses.
      fits: The code is stable and technical, and the services use one language.
      misfits: It changes often, so versions drift or every service must upgrade together.
    - name: Shared modules in a monorepo
      aliases: [monorepo, workspace packages, source dependencies]
      what: Services import common source from the same repository and always build against its latest state.
      fits: Teams share a repository and want to change a module and its callers in one commit.
      misfits: Services live in separate repositories or need to stay on older versions.
    - name: Shared service
      aliases: [common service, platform service, utility service]
      what: The common function runs once, behind an API that others call.
      fits: Logic changes often, owns data or is needed from several languages.
      misfits: Calls are frequent and small, so latency and a shared point of failure outweigh reuse.
    - name: Duplicate the code
      aliases: [copy and paste, code duplication, share nothing]
      what: Each service keeps and evolves its own copy.
      fits: The code is small and the copies are likely to diverge for good reasons.
      misfits: It is security-sensitive or must behave identically everywhere.
    - name: Sidecar (Dapr)
      aliases: [Sidecar, sidecar container, sidecar process, Dapr]
      what: A companion process beside each service provides the common function over a local connection.
      fits: Services in several languages need the same infrastructure behaviour.
      misfits: The code is domain logic, or an extra process for each instance is too costly.
    - name: Service template
      aliases: [starter template, project scaffolding, Cookiecutter, Copier]
      what: New services are generated from a skeleton that they then own.
      fits: What is common is project set-up and wiring that teams may adapt.
      misfits: Later fixes must reach services that were already generated.
  must_haves:
    - says:
        - One implementation must serve several programming languages
        - Our services are polyglot
        - We cannot rewrite the same logic for every stack
        - The callers are written in Java, Go and Python
      cues: [language, polyglot, different stacks, every stack]
      fails: [Duplicate the code, Service template]
      depends: [Versioned shared library, Shared modules in a monorepo]
    - says:
        - A fix takes effect everywhere without rebuilding the services
        - Consumers must not redeploy to get a change
        - We cannot wait for forty teams to bump a version
        - A tax rule change reaches all consumers the moment that it ships
      cues: [rebuild, redeploy, everywhere, at once, bump]
      fails: [Versioned shared library, Shared modules in a monorepo, Duplicate the code, Service template]
      depends: [Sidecar (Dapr)]
    - says:
        - It must add no network call
        - The shared code has to run in-process
        - We cannot afford another hop on the request path
        - The logic has to run locally even when everything else is down
      cues: [network, in-process, in process, remote call, runtime dependency, another hop, extra hop, locally]
      fails: [Shared service, Sidecar (Dapr)]
    - says:
        - Each service stays in its own repository
        - Teams must keep separate repos
        - Teams have refused to move into a monorepo
        - Access to source code is granted for each team's repository separately
      cues: [own repo, separate repo, polyrepo, multi-repo, into a monorepo]
      fails: [Shared modules in a monorepo]
    - says:
        - There must be exactly one copy of the logic
        - We cannot have pasted versions of the security code drifting apart
        - The calculation is maintained and audited in a single place
      cues: [one copy, pasted, drift, single place]
      fails: [Duplicate the code, Service template]
    - says:
        - Each team chooses when to take a new version
        - A change to common code may not be forced on every consumer at once
        - Services pin the release that they have tested
      cues: [pinned, pin the, own pace, forced, chooses when]
      fails: [Shared modules in a monorepo]
      depends: [Shared service]
