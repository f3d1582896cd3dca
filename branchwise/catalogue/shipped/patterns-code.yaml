- topic: Error handling in code
  type: design_pattern
  asks:
    - Should functions throw exceptions or return result types?
    - Failures get swallowed or surface in surprising places; how should our code signal that something went wrong?
    - Error handling convention for the codebase
    - How are expected business failures passed from the domain layer to its callers?
    - The code is full of empty catch blocks, and things fail without anyone noticing. What convention should we follow?
    - Some functions return null, some false and some throw, so callers never know what to check. Which should it be?
    - We throw for ordinary outcomes such as insufficient funds, and nothing in the signature warns the caller. Is there a better way?
    - Every layer catches, logs and rethrows, so one failure appears five times and the cause is lost. Where should it be dealt with?
    - Half the team wraps everything in Either and the other half uses try/catch, and reviews turn into arguments. What do we standardise on?
  criteria:
    Explicitness: How clearly can a caller see what may fail?
    Readability: How uncluttered is the successful path?
    Idiom: How well does it match our language and frameworks?
    Diagnosis: How much context is there when something unexpected happens?
  options:
    - name: Exceptions with a central handler
      aliases: [unchecked exceptions, global exception handler, exception hierarchy, try/catch]
      what: Code throws typed exceptions, which one handler at the boundary logs and translates.
      fits: The language and framework are built around them and most failures just end the request.
      misfits: Failures are ordinary outcomes that callers must not forget to handle.
    - name: Result types (Result or Either)
      aliases: [Result types, Result pattern, Either monad, railway-oriented programming, neverthrow]
      what: Functions return a value that is either a success or a typed failure.
      fits: The language has sum types and the team wants failures visible in signatures.
      misfits: Libraries throw anyway, and wrapping and passing results on clutters the code.
    - name: Results for expected failures and exceptions for faults
      aliases: [hybrid error handling, domain errors as values]
      what: Business refusals are returned as values while bugs and outages are thrown.
      fits: The domain has many legitimate refusals in a language that uses exceptions.
      misfits: The team cannot agree where the line falls and ends up handling both everywhere.
    - name: Error return values
      aliases: [error codes, return codes, Go-style errors, sentinel errors]
      what: Functions return a status or error beside their result, which callers check.
      fits: It is the language's convention, as in Go or C.
      misfits: Checks are repetitive and can be forgotten without any complaint from the compiler.
    - name: Checked exceptions
      aliases: [declared exceptions, typed throws]
      what: Signatures declare what they throw, and the compiler makes callers catch or declare it.
      fits: The language supports them and callers can really recover.
      misfits: They leak through layers and combine badly with lambdas and streams.
    - name: Let it crash with supervision
      aliases: [let it crash, supervision trees, crash-only design]
      what: A failing task ends, and a supervisor restarts it from a known state.
      fits: Tasks are cheap and isolated, as in Erlang or Elixir.
      misfits: Failures are expected outcomes that need a helpful answer.
  must_haves:
    - says:
        - Expected failures are visible in function signatures
        - The compiler must make callers handle errors
        - A function may not fail in ways that its type does not declare
        - Callers can tell from the return type what can go wrong
      cues: [signature, compiler, compile time, type-safe, explicit, return type]
      fails: [Exceptions with a central handler, Let it crash with supervision]
      depends: [Error return values]
    - says:
        - It must work with exceptions disabled
        - Our runtime does not allow throwing or stack unwinding
        - Our coding standard bans throw and catch
        - The firmware is built with -fno-exceptions
      cues: [exceptions disabled, no exceptions, unwinding, throwing, fno-exceptions, bans throw]
      fails: [Exceptions with a central handler, Results for expected failures and exceptions for faults, Checked exceptions]
      depends: [Let it crash with supervision]
    - says:
        - Unexpected errors carry a stack trace
        - We must see where each fault originated
        - We cannot debug production from a bare error code
        - Crash reports show the line and call chain where the fault began
      cues: [stack trace, backtrace, traceback, originated, call chain]
      depends: [Result types (Result or Either), Error return values]
    - says:
        - Failures must propagate without code at every call site
        - The team has refused to check and unwrap a result after each call
        - The framework rolls back transactions only when something is thrown
      cues: [call site, unwrap, propagate, thrown, boilerplate]
      fails: [Result types (Result or Either), Error return values]
      depends: [Results for expected failures and exceptions for faults, Checked exceptions]
    - says:
        - One error mechanism is used throughout the codebase
        - We cannot have some functions throw while others return failures
        - Every layer reports problems in the same way
      cues: [one error, single mechanism, mixing, same way, throughout]
      fails: [Results for expected failures and exceptions for faults]

- topic: Dependency injection
  type: design_pattern
  asks:
    - Should we use a dependency injection container or wire objects by hand?
    - Classes create their own database clients and cannot be tested alone; how should they get their collaborators?
    - Inversion of control and object wiring approach
    - How are services constructed and passed to the code that needs them?
    - Unit tests have to monkey-patch imports because every module grabs a global database client. How should code get what it needs?
    - Our main function is 600 lines of constructors passed to other constructors. Should a framework assemble them?
    - Autowiring makes start-up slow, and a missing bean only shows up at run time. Is there a safer way to wire things?
    - There are getInstance calls everywhere, so we cannot swap in a fake mailer. How should objects be handed their dependencies?
    - Giving one deeply nested class a new client means threading it through eight others. How should we supply it?
  criteria:
    Testability: How easily can a collaborator be replaced in a test?
    Transparency: How easily can a reader see what is wired to what?
    Early errors: How soon is a missing dependency discovered?
    Low boilerplate: How little wiring code is needed as the application grows?
  options:
    - name: Runtime DI container (Spring or Guice)
      aliases: [Runtime DI container, IoC container, Spring DI, Guice, Autofac, InversifyJS]
      what: A container builds the object graph at start-up from registrations or annotations.
      fits: The framework includes one and the graph is large, with several lifetimes.
      misfits: Start-up must be quick, or hidden wiring and runtime errors are unwelcome.
    - name: Manual constructor injection (pure DI)
      aliases: [Manual constructor injection, pure DI, manual wiring, composition root, manual dependency injection]
      what: Ordinary code at the entry point creates objects and passes them to constructors.
      fits: The graph is modest and the team prefers explicit code with no library.
      misfits: Hundreds of components and request scopes make the wiring tedious.
    - name: Compile-time DI (Dagger or Micronaut)
      aliases: [Compile-time DI, Dagger, Hilt, Micronaut, generated wiring]
      what: A generator checks the graph and writes the wiring during the build.
      fits: A large mobile or serverless application needs quick start-up and early errors.
      misfits: Build time matters, or components are discovered only at runtime.
    - name: Module-level singletons
      aliases: [direct imports, global singletons, no dependency injection]
      what: Code imports shared instances directly, and tests patch them.
      fits: The application is small and written in a dynamic language.
      misfits: Tests run in parallel, or several configurations must coexist.
    - name: Service locator
      aliases: [global service registry, GetIt]
      what: Code asks a central registry for what it needs at the point of use.
      fits: A framework or legacy code creates the objects, so constructors cannot be changed.
      misfits: Dependencies are hidden, and missing ones fail only when used.
      is_pitfall: true
  must_haves:
    - says:
        - Wiring mistakes are caught at compile time
        - A missing dependency must fail the build
        - We cannot discover a missing binding only when the service starts
        - An incomplete object graph breaks the build
      cues: [compile, build time, fail the build, missing binding, breaks the build]
      fails: [Runtime DI container (Spring or Guice), Service locator]
      depends: [Module-level singletons]
    - says:
        - No runtime reflection is used
        - It must work with ahead-of-time native compilation
        - The target platform forbids classpath scanning and dynamic proxies
        - We ship trimmed, natively compiled binaries
      cues: [reflection, ahead-of-time, AOT, native image, GraalVM, classpath scanning, trimmed]
      depends: [Runtime DI container (Spring or Guice), Service locator]
    - says:
        - Dependencies are explicit with no global state
        - Tests can run in parallel with their own fakes
        - Classes may not fetch collaborators from a static registry
        - Everything that a class needs is passed to its constructor
      cues: [global, explicit, in parallel, hidden, static registry]
      fails: [Module-level singletons, Service locator]
    - says:
        - No framework or library is added for wiring
        - We want no annotations or generated code
        - The team has refused to bring in an IoC container
        - Objects are put together in plain code with the standard library alone
      cues: [no framework, no library, annotation, generated, magic, plain code, standard library]
      fails: [Runtime DI container (Spring or Guice), Compile-time DI (Dagger or Micronaut)]
    - says:
        - Object graphs and request scopes are wired automatically
        - We cannot maintain hand-written set-up for hundreds of components
        - New classes are discovered and given their lifetimes without editing a central file
      cues: [automatic, request scope, hundreds, lifetimes, auto-wir]
      fails: [Manual constructor injection (pure DI), Module-level singletons]
      depends: [Service locator]
    - says:
        - The build must have no code generation step
        - We cannot add annotation processors to an already slow build
        - Only source that people wrote gets compiled
      cues: [code generation, codegen, annotation processor, source generator]
      fails: [Compile-time DI (Dagger or Micronaut)]

- topic: Business rules
  type: design_pattern
  asks:
    - Should business rules live in code or in a rules engine?
    - Pricing and eligibility conditions change every week and each change needs a release; where should they be kept?
    - Approach to configurable decision logic
    - How can analysts change discount or underwriting criteria without a developer?
    - Eligibility is a 2,000-line nest of if statements that the policy team can neither read nor check. Where should that logic live?
    - Marketing raises a ticket and waits a sprint whenever a discount threshold changes. How can they edit it themselves?
    - Analysts keep the fee conditions in a spreadsheet, which developers retype as code with mistakes. Could we run their table directly?
    - Nobody left understands our Drools files, and only programmers ever edit them. How should we express these conditions?
    - Hundreds of overlapping conditions decide whether an application is accepted, and nobody can say which one fired. How should we manage them?
  criteria:
    Speed of change: How quickly can the rule's owner get a change live?
    Testability: How confidently can a change be checked beforehand?
    Explainability: How easily can we show why a decision was made?
    Simplicity: How little machinery and special skill does it need?
  options:
    - name: Rules in application code
      aliases: [hard-coded rules, specification pattern, strategy pattern, plain code]
      what: Rules are ordinary functions or classes, reviewed and released with the application.
      fits: Developers own the rules and releases are frequent and cheap.
      misfits: Business staff must change rules themselves between releases.
    - name: Rules engine (Drools)
      aliases: [Drools, BRMS, IBM ODM, NRules, inference engine]
      what: An engine matches facts against many declarative rules, whose results can trigger others.
      fits: There are very many interacting rules and specialists to maintain them.
      misfits: Rules are simple, and a new language with hard-to-predict interactions is not worth it.
    - name: Decision tables (DMN or GoRules)
      aliases: [Decision tables (DMN), DMN, decision tables, GoRules, OpenL Tablets]
      what: Rows of conditions and outcomes are edited like a spreadsheet and executed directly.
      fits: Analysts own tabular policies such as eligibility or tariffs.
      misfits: Logic needs loops, lookups or long calculations.
    - name: Parameters in configuration tables
      aliases: [database-driven rules, table-driven configuration, configurable thresholds]
      what: The logic stays in code while its thresholds and rates are editable data.
      fits: The numbers change often but the shape of the rules does not.
      misfits: New kinds of condition keep appearing.
    - name: Expression language (CEL or JsonLogic)
      aliases: [CEL, JsonLogic, SpEL, Common Expression Language]
      what: Conditions are stored as short expressions that the application evaluates.
      fits: Technical users or tenants need their own conditions without a full engine.
      misfits: Authors are not technical, or rules depend on one another.
    - name: Custom domain-specific language
      aliases: [custom DSL, in-house rule language]
      what: We design a small language in the business's own terms and interpret it.
      fits: Rules are the heart of the product and no general notation expresses them well.
      misfits: The team cannot maintain a parser, editor and debugger for years.
  must_haves:
    - says:
        - Rules change without a deployment
        - A rule update must not need a release
        - We cannot wait for the next sprint to alter a discount
        - New eligibility criteria take effect the same day on the running system
      cues: [deploy, release, runtime, restart, next sprint, same day]
      fails: [Rules in application code]
      depends: [Parameters in configuration tables]
    - says:
        - Non-developers can write new rules
        - Business analysts must author the rules themselves
        - Underwriters cannot depend on engineers to add a condition
        - The compliance team authors and edits the policies itself
      cues: [non-developer, analyst, business users, non-technical, underwriter, compliance team]
      fails: [Rules in application code]
      depends: [Rules engine (Drools), Parameters in configuration tables, Expression language (CEL or JsonLogic), Custom domain-specific language]
    - says:
        - Developers need learn no new language or engine
        - All logic stays in our main programming language
        - The team has refused to learn a special rule syntax
        - All logic is ordinary code that we can refactor and debug in the IDE
      cues: [new language, programming language, learning curve, type-checked, rule syntax, ordinary code]
      fails: [Rules engine (Drools), Decision tables (DMN or GoRules), Expression language (CEL or JsonLogic), Custom domain-specific language]
    - says:
        - New kinds of condition can be added without programming
        - We cannot be limited to tuning thresholds on predefined rules
        - Authors combine any fields with nested and/or logic
      cues: [new kinds, thresholds, predefined, nested]
      fails: [Rules in application code, Parameters in configuration tables]

- topic: State machines
  type: design_pattern
  asks:
    - How should we implement the state machine for an entity's lifecycle?
    - Orders end up in impossible statuses because flags are checked all over the code; how do we control that?
    - Modelling status transitions explicitly
    - Do we need a state machine library or is a status enum enough?
    - A record has is_paid, is_shipped and is_cancelled booleans, and some rows have all three set. How should we model this?
    - Any code can set the status column to anything, so refunded orders sometimes go back to pending. How do we enforce the allowed moves?
    - Adding an on-hold status meant hunting down switch statements in thirty files. Where should the lifecycle be defined?
    - Nobody can say how an item may get from draft to review to published without reading all the code. How do we make it explicit?
    - Our connection object has nested modes, guards and timeouts tracked by loose variables, and gets stuck between them. Should we use a library?
  criteria:
    Safety: How surely are illegal transitions prevented?
    Clarity: How easily can someone see all states and transitions?
    Expressiveness: How well does it handle guards, timers and nested states?
    Lightness: How little code and tooling does it add?
  options:
    - name: Status enum with a transition table
      aliases: [status column, enum and switch, transition table, hand-written state machine]
      what: A field holds the state, and one function checks each change against the allowed moves.
      fits: The lifecycle is flat and has a handful of states.
      misfits: Nested states, timers and side effects make it sprawl.
    - name: State machine library (XState)
      aliases: [XState, statecharts, AASM, python-statemachine]
      what: States, guards and actions are declared to a library that enforces and can draw them.
      fits: The lifecycle is intricate and a diagram should match the code.
      misfits: There are few states, or the library fits badly with persistence and transactions.
    - name: State pattern
      aliases: [class per state, state objects]
      what: Each state is a class that implements the behaviour and transitions valid in it.
      fits: Behaviour differs greatly between states in an object-oriented model.
      misfits: States differ little, and the overall flow gets scattered across classes.
    - name: Workflow engine (Temporal or Camunda)
      aliases: [Workflow engine, Temporal, Camunda, Step Functions, durable workflow]
      what: An external engine stores each instance's position and drives its timers and retries.
      fits: The lifecycle lasts days and coordinates other services or people.
      misfits: It is only a record's status, and state would be split between two systems.
    - name: Typestate or discriminated unions
      aliases: [States as distinct types, typestate, discriminated unions, sealed classes]
      what: Each state is its own type, and transitions are functions from one to another.
      fits: The type system is strong and each state carries different data.
      misfits: The language is dynamic, or transitions must be configurable.
  must_haves:
    - says:
        - Illegal transitions fail at compile time
        - The type checker must reject invalid states
        - Code that ships an unpaid order may not even build
        - The types make an invalid status change impossible to write
      cues: [compile, type checker, type system, unrepresentable, impossible to write]
      fails: [Status enum with a transition table, Workflow engine (Temporal or Camunda)]
      depends: [State machine library (XState), State pattern]
    - says:
        - Transitions can be reconfigured without a release
        - Each customer defines its own statuses
        - We cannot redeploy whenever a client wants another approval step
        - Administrators edit the statuses and their order on a screen
      cues: [configur, reconfigur, without a release, own statuses, runtime, redeploy, administrators]
      fails: [State pattern, Typestate or discriminated unions]
      depends: [Status enum with a transition table, State machine library (XState), Workflow engine (Temporal or Camunda)]
    - says:
        - Timed transitions survive a restart
        - States must expire automatically after days
        - A deploy may not make us forget a pending deadline
        - Unpaid orders are cancelled after three days even if the server reboots
      cues: [timer, timed, expire, timeout, restart, deadline, reboot]
      depends: [Status enum with a transition table, State machine library (XState), State pattern, Typestate or discriminated unions]
    - says:
        - It runs in-process with no extra infrastructure
        - A transition commits in our own database transaction
        - Operations has refused to run an orchestration server
        - The status lives in our own table and changes in the same commit
      cues: [in-process, infrastructure, transaction, external service, orchestration server, same commit]
      depends: [Workflow engine (Temporal or Camunda)]
    - says:
        - Nested and parallel states must be supported
        - We cannot flatten every combination into one status value
        - An order is in a payment state and a delivery state at the same time
      cues: [nested, parallel, hierarchical, flatten, substate]
      fails: [Status enum with a transition table]
      depends: [State pattern, Typestate or discriminated unions]
    - says:
        - No library or engine may be added for it
        - We cannot take on a third-party dependency for five statuses
        - The lifecycle is written in plain code with the standard library
      cues: [no library, dependency, plain code, standard library]
      fails: [State machine library (XState), Workflow engine (Temporal or Camunda)]
    - says:
        - All transitions are declared in one place
        - We cannot have the flow scattered over a class for each status
        - Auditors read the whole lifecycle from a single table or diagram
      cues: [one place, scattered, single table, diagram]
      fails: [State pattern]
      depends: [Typestate or discriminated unions]

- topic: Input validation
  type: design_pattern
  asks:
    - Where and how should input be validated?
    - Bad data gets into the system because each endpoint checks fields differently; what should we standardise on?
    - Request validation approach
    - Do we check payloads with schemas, annotations or value objects?
    - A missing field in a request body causes a null pointer deep in the code and a 500. Where should we catch it?
    - Every controller begins with forty lines of ifs checking lengths, ranges and required fields. Is there a tidier way?
    - We cast req.body to a TypeScript type and trust it, and strings turn up where numbers should be. How should we check it?
    - The form rejects bad emails and negative quantities, but the API and the CSV import let them through. Where should the checks live?
    - The same postcode regex is repeated in five layers because nobody knows whether a value has been checked yet. What approach should we take?
  criteria:
    Coverage: How surely is invalid data stopped on every path?
    Error quality: How helpful are the messages that callers get?
    Single definition: How well does it avoid stating a rule twice?
    Expressiveness: How well does it handle rules across fields or needing lookups?
  options:
    - name: Schema library at the boundary (Zod or Pydantic)
      aliases: [Zod, Pydantic, Joi, Valibot, Yup]
      what: A schema written in code parses incoming data into typed values or a list of errors.
      fits: Types and checks should come from one definition at each entry point.
      misfits: Rules depend on stored state or must be shared with other languages.
    - name: Annotations on request models (Bean Validation)
      aliases: [Annotations on request models, Bean Validation, DataAnnotations, class-validator, Hibernate Validator]
      what: Constraints are declared on fields and the framework checks them when binding a request.
      fits: Rules are simple and the framework supports them natively.
      misfits: Rules are conditional or span fields, and need awkward custom annotations.
    - name: OpenAPI or JSON Schema validation
      aliases: [Validation against the API specification, JSON Schema, OpenAPI validation, Ajv, protovalidate]
      what: Middleware or a gateway checks each request against the published contract.
      fits: The contract comes first and is shared by several languages.
      misfits: Business rules or friendly messages are needed.
    - name: Self-validating domain types (value objects)
      aliases: [Self-validating domain types, value objects, always-valid domain model, smart constructors]
      what: Domain objects refuse to be constructed from invalid values.
      fits: Data arrives by many routes and invariants must hold on all of them.
      misfits: The application is simple CRUD, or forms need all errors at once.
    - name: Hand-written validators
      aliases: [validator classes, guard clauses, FluentValidation, manual validation]
      what: Explicit code for each command checks fields, combinations and stored data.
      fits: Rules are conditional and need lookups.
      misfits: Most checks are routine, so the code is repetitive and easily left out.
    - name: Database constraints
      aliases: [check constraints, foreign key constraints]
      what: The database rejects rows that break its declared rules.
      fits: Several programs write to the data, or uniqueness must hold under concurrency.
      misfits: Users need early, clear messages, or the input is never stored.
  must_haves:
    - says:
        - All invalid fields are reported in one response
        - Users see every error at once
        - We cannot make users fix mistakes one submission at a time
        - The form highlights each bad field together with its message
      cues: [all invalid, every error, all errors, at once, field-level, each bad field]
      fails: [Database constraints]
      depends: [Self-validating domain types (value objects)]
    - says:
        - The same rules are shared across programming languages
        - Rules must be defined in a language-neutral form
        - We cannot write the checks twice for the browser and the Java backend
        - Mobile, web and server all enforce one definition
      cues: [language, polyglot, portable, twice, one definition]
      fails: [Self-validating domain types (value objects), Hand-written validators]
      depends: [Schema library at the boundary (Zod or Pydantic), Annotations on request models (Bean Validation), Database constraints]
    - says:
        - Rules can consult stored data
        - Validation must check uniqueness against the database
        - We cannot judge a request from its payload alone
        - It must check that the email address is not already registered
      cues: [stored data, uniqueness, lookup, against the database, already registered, already exists]
      fails: [OpenAPI or JSON Schema validation]
      depends: [Schema library at the boundary (Zod or Pydantic), Annotations on request models (Bean Validation), Self-validating domain types (value objects)]
    - says:
        - No validation library may be added
        - Security has refused new third-party packages in this service
        - Checks are written with the standard library alone
      cues: [validation library, third-party, standard library, dependenc]
      fails: [Schema library at the boundary (Zod or Pydantic), OpenAPI or JSON Schema validation]
      depends: [Annotations on request models (Bean Validation)]
    - says:
        - Rules must hold on every path, not only at the API
        - Imports and background jobs may not bypass the checks
        - An invalid value can never be stored, whichever code creates it
      cues: [every path, bypass, imports, whichever]
      fails: [OpenAPI or JSON Schema validation]
      depends: [Schema library at the boundary (Zod or Pydantic), Annotations on request models (Bean Validation), Hand-written validators]
    - says:
        - Model classes must carry no validation annotations
        - We cannot add attributes to the generated request classes
        - Rules are kept apart from the data types that they check
      cues: [annotation, attributes, decorators, generated]
      fails: [Annotations on request models (Bean Validation)]
    - says:
        - The API schema is generated from the validation rules
        - We cannot keep the documentation and the checks in step by hand
        - Constraints are declarative so that tools can publish them as OpenAPI
      cues: [declarative, OpenAPI, documentation, generated from]
      fails: [Self-validating domain types (value objects), Hand-written validators, Database constraints]

- topic: Domain logic organisation
  type: design_pattern
  asks:
    - Should we use a rich domain model or transaction scripts?
    - Our service classes are huge and the entities are just getters and setters; where should the behaviour go?
    - Adopt tactical domain-driven design with aggregates
    - Does business logic belong in models, services or stored procedures?
    - OrderService has reached 5,000 lines, and any caller can bypass its checks by setting fields directly. Where should the behaviour live?
    - Half of our calculations are in PL/SQL procedures and the rest in controllers. Where do they belong?
    - Our Rails models are stuffed with callbacks, and saving one sets off surprises elsewhere. How should we organise the logic?
    - We wrote aggregates, factories and value objects for what is mostly simple data entry. Would plain procedures serve us better?
    - The order total is worked out in three places, each slightly differently, and no object is responsible for it. What should own it?
  criteria:
    Handling complexity: How well does it keep intricate rules consistent as they grow?
    Speed of delivery: How quickly can a simple feature be written?
    Testability: How easily can rules be tested in isolation?
    Familiarity: How well does the team already know the style?
  options:
    - name: Rich domain model (DDD aggregates)
      aliases: [Rich domain model, DDD aggregates, tactical DDD, domain-driven design]
      what: Entities and value objects hold the behaviour and guard their own invariants.
      fits: Rules are intricate, interrelated and central to the business.
      misfits: The application mostly moves data, so modelling and mapping are overhead.
    - name: Service layer with an anaemic domain model
      aliases: [Service layer with plain entities, anaemic domain model, anemic domain model, service objects]
      what: Service classes hold the logic and operate on entities that only carry data.
      fits: Complexity is moderate and the team knows this style from its framework.
      misfits: Any service can put an entity in an invalid state, and rules get repeated.
    - name: Transaction scripts
      aliases: [transaction script, procedural handlers]
      what: Each operation is one procedure that reads, decides and writes from top to bottom.
      fits: Operations are simple and share few rules.
      misfits: The same rules appear in many procedures and drift apart.
    - name: Active Record models
      aliases: [Active Record, fat models]
      what: Classes that mirror tables carry both persistence and business methods.
      fits: The domain closely follows the schema in a framework such as Rails or Django.
      misfits: Models grow huge, and logic cannot be tested apart from the database.
    - name: Pure functions over immutable data
      aliases: [functional domain modelling, decider pattern]
      what: Functions take the state and a command, and return the new state or events.
      fits: The team thinks functionally and wants rules that are trivial to test.
      misfits: The framework relies on mutable, tracked entities.
    - name: Stored procedures
      aliases: [logic in the database, PL/SQL, thick database]
      what: Business operations are written and run inside the database.
      fits: Work is set-based over much data, or several applications share one database.
      misfits: The team needs portability, ordinary testing tools or to scale logic apart from storage.
  must_haves:
    - says:
        - Business logic is unit-testable without a database
        - Rules can be tested with no infrastructure
        - Tests of pricing rules may not start a database container
        - The rules are exercised in memory in milliseconds
      cues: [unit-test, unit test, without a database, in isolation, in memory]
      fails: [Stored procedures]
      depends: [Active Record models, Transaction scripts]
    - says:
        - Each invariant is enforced in exactly one place
        - Entities can never be put in an invalid state
        - We cannot repeat the credit limit check in every procedure
        - There is a single gate through which an order can be changed
      cues: [invariant, invalid state, one place, encapsulat, repeat, single gate]
      fails: [Transaction scripts]
      depends: [Service layer with an anaemic domain model, Active Record models]
    - says:
        - Logic is independent of the database and ORM
        - The domain must be persistence-ignorant
        - Business classes may not inherit from the data access framework
        - We expect to leave Oracle and keep the rules as they are
      cues: [persistence, ORM, portable, database vendor, inherit, data access]
      fails: [Stored procedures, Active Record models]
      depends: [Transaction scripts]
    - says:
        - It must need no domain modelling expertise
        - We cannot train rotating contractors in aggregates and value objects
        - The application is simple forms over data maintained by junior developers
      cues: [expertise, junior, contractors, forms over data, DDD experience]
      fails: [Rich domain model (DDD aggregates)]
      depends: [Pure functions over immutable data]
    - says:
        - Entities must protect their own state
        - Services may not set an entity's fields directly
        - Objects expose business operations and have no public setters
      cues: [setters, own state, fields directly, anaemic, anemic]
      fails: [Service layer with an anaemic domain model, Transaction scripts]
      depends: [Active Record models, Stored procedures]

- topic: Cross-cutting concerns
  type: design_pattern
  asks:
    - How should cross-cutting concerns be applied across the application?
    - Every handler repeats the same logging, permission and transaction code; how do we write it once?
    - Middleware, decorators or aspect-oriented programming
    - Where do we hook in behaviour that must wrap every request or command?
    - Each endpoint starts with the same twenty pasted lines for timing, audit and opening a transaction. How do we factor them out?
    - Somebody forgot to call the permission helper in a new handler. How do we make such steps apply everywhere automatically?
    - Annotations and proxies wrap our methods by magic, and silently do nothing on internal calls. Is there a clearer way to add that behaviour?
    - We need to add tracing around three hundred handlers without editing each one. Where do we hook it in?
    - Our HTTP routes get logging and metrics from filters, but queue consumers and commands each do their own. How do we wrap them all alike?
  criteria:
    Consistency: How hard is it to forget the behaviour somewhere?
    Transparency: How easily can a reader tell what runs and in what order?
    Reach: How well does it apply at every level where we need it?
    Low boilerplate: How little repeated code does it need?
  options:
    - name: Middleware pipeline
      aliases: [HTTP middleware, request interceptors, servlet filters]
      what: The framework passes each request through an ordered chain before and after its handler.
      fits: The concern applies to whole requests, as with authentication or access logs.
      misfits: It must wrap inner methods or work that does not arrive as a request.
    - name: Decorators
      aliases: [decorator pattern, wrapper classes, higher-order functions]
      what: A wrapper with the same interface adds behaviour around a chosen object or function.
      fits: Particular components need caching, retries or timing, composed explicitly.
      misfits: Hundreds of methods need it, and each wrapper must be written or applied.
    - name: Aspect-oriented programming (AspectJ or Spring AOP)
      aliases: [Aspect-oriented programming, AOP, AspectJ, Spring AOP, dynamic proxies]
      what: Proxies or weaving insert behaviour wherever an annotation or pattern matches.
      fits: The framework supports it and many methods need the same transactions or auditing.
      misfits: Invisible control flow and calls that bypass the proxy surprise developers.
    - name: Mediator pipeline behaviours (MediatR)
      aliases: [Command pipeline behaviours, mediator pipeline, MediatR behaviours, command bus middleware]
      what: Every use case is dispatched through a bus that runs shared steps around it.
      fits: The same commands arrive from HTTP, queues and schedules.
      misfits: The bus would be introduced only for this and obscures who calls what.
    - name: Sidecar or gateway
      aliases: [service mesh, sidecar proxy, gateway offloading]
      what: A proxy outside the process applies the behaviour to network traffic.
      fits: Services in several languages need uniform encryption, limits or metrics.
      misfits: The behaviour needs domain knowledge or database transactions.
    - name: Explicit helper calls
      aliases: [inline calls, shared helper functions]
      what: Each handler calls shared functions itself.
      fits: The codebase is small and visible control flow is prized.
      misfits: Forgetting one call would leave a hole in security or auditing.
  must_haves:
    - says:
        - It applies automatically to every new handler
        - Developers must not be able to forget it
        - We cannot rely on developers remembering to add the audit call
        - An endpoint added tomorrow is covered with no extra step
      cues: [automatic, forget, by default, every new, remember]
      fails: [Explicit helper calls]
      depends: [Decorators]
    - says:
        - It needs no runtime proxies or bytecode weaving
        - There must be no hidden reflection magic
        - The team has banned hidden interception of method calls
        - Everything that runs can be followed by reading the source
      cues: [weaving, bytecode, reflection, magic, interception, dynamic prox]
      fails: [Aspect-oriented programming (AspectJ or Spring AOP)]
      depends: [Mediator pipeline behaviours (MediatR)]
    - says:
        - It also covers background jobs and internal calls
        - It must work outside HTTP requests
        - It cannot be limited to web requests
        - Queue consumers and scheduled tasks get the same logging and checks
      cues: [background, internal calls, outside HTTP, non-HTTP, queue consumer, scheduled task]
      fails: [Sidecar or gateway]
      depends: [Middleware pipeline]
    - says:
        - One implementation serves services in every language
        - It must need no changes to application code
        - We cannot reimplement it for each technology stack
        - Java, Go and Node services get identical behaviour from one component
      cues: [language, polyglot, application code, code change, technology stack, reimplement]
      fails: [Middleware pipeline, Decorators, Aspect-oriented programming (AspectJ or Spring AOP), Mediator pipeline behaviours (MediatR), Explicit helper calls]
    - says:
        - Handlers are called directly with no mediator or bus
        - The team has refused to turn every operation into a command object
        - Controllers invoke service methods as ordinary calls
      cues: [mediator, command object, command bus, ordinary calls]
      fails: [Mediator pipeline behaviours (MediatR)]
    - says:
        - It must wrap individual methods inside the application
        - We cannot attach caching and transactions only at the edge
        - The behaviour needs each service method's typed arguments and result
      cues: [individual methods, service method, method level, arguments]
      fails: [Middleware pipeline, Sidecar or gateway]
      depends: [Mediator pipeline behaviours (MediatR)]

- topic: Object mapping
  type: design_pattern
  asks:
    - How should we map between entities and DTOs?
    - We write endless code copying fields from one class to another; should a library do it?
    - Manual mapping versus AutoMapper or MapStruct
    - Do API responses need their own classes, and how are they filled from our models?
    - We added a column and forgot it in one of four toDto methods, so it came back empty. How should we convert between these classes?
    - After a property was renamed, AutoMapper silently left it null and we found out in production. What should we use instead?
    - Controllers return ORM entities directly, which leaked a password hash and triggers lazy loading. Do we need separate response objects?
    - Each concept has a near-identical entity, domain object and view model, with pages of setters between them. How do we cut the boilerplate?
    - We load whole entity graphs just to copy three fields into a response class. How should those objects be filled?
  criteria:
    Safety: How early is a forgotten or renamed field noticed?
    Low boilerplate: How little code does a routine mapping need?
    Debuggability: How easily can a value be traced to its source?
    Performance: How little time and memory does mapping take?
  options:
    - name: Hand-written mapping
      aliases: [manual mapping, explicit mappers, mapping functions]
      what: Ordinary functions or constructors copy each field.
      fits: Shapes differ in meaningful ways and the team values code that it can search and step through.
      misfits: There are very many large, nearly identical classes.
    - name: Generated mappers (MapStruct or Mapperly)
      aliases: [MapStruct, Mapperly, compile-time mapping, source-generated mappers]
      what: A build step writes the copying code from declared method signatures and reports unmapped fields.
      fits: Many similar types need mapping quickly and safely in a compiled language.
      misfits: Transformations are complex and end up as logic inside annotations.
    - name: Reflection mappers (AutoMapper or ModelMapper)
      aliases: [AutoMapper, ModelMapper, convention-based mapping, runtime mapping]
      what: A library matches properties by name while the program runs.
      fits: Types are flat and alike, and brevity matters most.
      misfits: Renames break mappings unnoticed until runtime, and usages cannot be searched for.
    - name: One model with no mapping
      aliases: [expose entities directly, no DTOs, serialise entities]
      what: The same class is stored and serialised, with annotations hiding some fields.
      fits: The service is a small internal CRUD application or a prototype.
      misfits: The API must stay stable as tables change, or new fields could leak.
    - name: Query projections
      aliases: [project straight to DTOs, select into DTO, DTO projections]
      what: Queries select directly into the response's shape without loading entities.
      fits: Endpoints are read-heavy and need only some columns.
      misfits: The mapping is for writes or needs domain behaviour.
  must_haves:
    - says:
        - Mapping errors are caught at compile time
        - A renamed field must break the build
        - A renamed property may not turn into a silent null in production
        - The build fails when a target field is left unmapped
      cues: [compile, break the build, build time, type-safe, unmapped, build fails]
      fails: [Reflection mappers (AutoMapper or ModelMapper)]
      depends: [Query projections, One model with no mapping]
    - says:
        - The API contract is separate from the database model
        - Entities must never be exposed to clients
        - We may not return ORM entities to clients
        - Columns can be renamed without altering the public JSON
      cues: [expose, separate from, leak, decoupl, ORM entities, public JSON]
      fails: [One model with no mapping]
    - says:
        - No runtime reflection is used
        - It must work with ahead-of-time native compilation
        - The target platform forbids inspecting types while running
        - We ship trimmed, natively compiled binaries
      cues: [reflection, ahead-of-time, AOT, native image, trimmed, GraalVM]
      fails: [Reflection mappers (AutoMapper or ModelMapper)]
      depends: [Query projections, One model with no mapping]
    - says:
        - No mapping library may be added
        - We want no third-party dependency for this
        - Security has refused another package just to copy fields
        - Conversions are plain code that needs nothing installed
      cues: [library, dependency, third-party, package, plain code]
      fails: [Generated mappers (MapStruct or Mapperly), Reflection mappers (AutoMapper or ModelMapper)]
    - says:
        - Matching fields are copied without hand-written code
        - We cannot write assignments for hundreds of near-identical classes
        - A property added to both classes is mapped automatically
      cues: [hand-written, by hand, hundreds, automatically, boilerplate]
      fails: [Hand-written mapping]
      depends: [Query projections]
