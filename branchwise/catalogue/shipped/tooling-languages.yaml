- topic: Backend language
  type: technology_selection
  asks:
    - Which programming language should our backend services be written in?
    - What do we write the server side of the new product in?
    - Standardise on a primary language and runtime for services
    - Which technology stack should we rewrite the API server in?
    - Our server code is in Perl and we can't hire anyone to maintain it. What do we rewrite it in?
    - Eight engineers run services in five languages, and nobody can cover for anyone else. Which should we keep?
    - Our Ruby API is CPU-bound and needs ever more machines. Would another language serve us better?
    - We are starting from nothing; one founder knows C#, the other JavaScript. What should the server be written in?
    - Garbage collection pauses hurt our latency, and some engineers are pushing for Rust. What should new services use?
  criteria:
    Team fit: How well do our team and hiring market know it?
    Performance: How efficiently does it handle our load?
    Ecosystem: How well do its libraries cover our domain?
    Maintainability: How safely can a large code base be changed?
  options:
    - name: TypeScript on Node.js
      aliases: [Node.js, NodeJS, TypeScript, JavaScript]
      what: Typed JavaScript on an event-driven runtime with a very large package registry.
      fits: One team writes both front end and backend, and the work is mostly input and output.
      misfits: Requests do heavy computation, or the churn of many small dependencies is unacceptable.
      licence: open-source
      needs: [Node.js]
      can: [types shared with the browser, asynchronous I/O]
    - name: Python
      aliases: [CPython]
      what: A dynamic language with optional type hints and the leading data and machine learning libraries.
      fits: Quick development or close work with data science matters most.
      misfits: The service needs high processor throughput or types enforced by a compiler.
      licence: open-source
      needs: [Python]
      can: [machine learning libraries, rapid development]
    - name: Go
      aliases: [Golang]
      what: A small compiled language with garbage collection and lightweight concurrency.
      fits: Network services should start quickly, use little memory and deploy as single binaries.
      misfits: A rich domain model needs expressive types, or the team wants a full-stack framework.
      vendor: Google
      licence: open-source
      needs: [Go]
      can: [static typing, single binary, lightweight concurrency]
    - name: Java or Kotlin
      aliases: [Java, Kotlin, JVM]
      what: Statically typed languages on a mature virtual machine with extensive enterprise libraries.
      fits: Large teams maintain complex, long-lived business systems under sustained load.
      misfits: Memory is tight or instances must start instantly.
      licence: open-source
      needs: [JVM]
      can: [static typing, multithreading, mature profiling]
    - name: C# on .NET
      aliases: [C#, .NET, ASP.NET Core, dotnet]
      what: A statically typed language with a fast cross-platform runtime and a first-party web stack.
      fits: The organisation has Microsoft skills and wants one coherent set of tools.
      misfits: The team has no .NET experience, or key libraries exist only elsewhere.
      vendor: Microsoft
      licence: open-source
      needs: [.NET]
      can: [static typing, multithreading, asynchronous I/O]
    - name: Rust
      what: A compiled language that ensures memory safety through ownership instead of garbage collection.
      fits: Predictable latency, low resource use and correctness justify slower development.
      misfits: The team must learn, hire and deliver ordinary business features quickly.
      licence: open-source
      needs: [Rust]
      can: [static typing, no garbage collector, single binary]
    - name: Ruby on Rails
      aliases: [Ruby, Rails]
      what: A dynamic language with a convention-driven framework for complete web applications.
      fits: A small team wants to deliver a database-backed product quickly.
      misfits: Raw throughput or compiler-checked types are required.
      licence: open-source
      needs: [Ruby]
      can: [rapid development, built-in ORM]
    - name: PHP
      aliases: [Laravel, Symfony]
      what: A web-focused language with mature frameworks, usually run one request at a time in each worker.
      fits: The product is a conventional web, content or commerce application needing inexpensive hosting.
      misfits: The service holds many long-lived connections or does heavy computation.
      licence: open-source
      needs: [PHP]
      can: [rapid development, widely available hosting]
  must_haves:
    - says:
        - The language must be statically typed
        - Type errors must be caught at compile time
        - We may not use a dynamically typed language in production
        - Type errors have to be caught by the compiler before deployment
      cues: [statically typed, static typ, compile time, type-safe, strongly typed, dynamically typed, compiler]
      fails: [Ruby on Rails]
      depends: [Python, PHP]
    - says:
        - There must be no garbage collection pauses
        - The runtime must have no garbage collector
        - We cannot tolerate stop-the-world stalls on the hot path
        - Memory has to be freed deterministically with no collector
      cues: [garbage, GC, pauses, stop-the-world, collector]
      fails: [TypeScript on Node.js, Python, Go, Java or Kotlin, C# on .NET, Ruby on Rails, PHP]
    - says:
        - It must ship as a single native binary
        - No runtime may be installed on the host
        - We cannot install an interpreter or virtual machine on the target hosts
        - Customers receive one self-contained file to run
      cues: [binary, executable, no runtime, interpreter, self-contained]
      fails: [Ruby on Rails, PHP]
      depends: [TypeScript on Node.js, Python, Java or Kotlin, C# on .NET]
    - says:
        - One process must use all cores for heavy computation
        - It must handle CPU-bound work in parallel
        - We cannot be held to one thread by an interpreter lock or event loop
        - Number crunching has to run in parallel threads over shared memory
      cues: [CPU-bound, CPU-intensive, cores, multithread, GIL, threads, interpreter lock]
      fails: [Ruby on Rails, PHP]
      depends: [TypeScript on Node.js, Python]
    - says:
        - Services must run on the JVM
        - Operations will not support any runtime other than the JVM
        - Services have to call our existing Java libraries in process
      cues: [JVM, Java libraries, JAR]
      fails: [TypeScript on Node.js, Python, Go, C# on .NET, Rust, PHP]
      depends: [Ruby on Rails]
    - says:
        - The front end and backend must share one language
        - We cannot ask our JavaScript developers to learn a second language
        - Types and validation code have to be shared with the browser app
      cues: [one language, same language, second language, shared with the browser, JavaScript developers]
      fails: [Python, Go, Ruby on Rails, PHP]
      depends: [Java or Kotlin, C# on .NET, Rust]
    - says:
        - The service must call Python data science libraries in process
        - We cannot port our pandas and scikit-learn code to another language
        - The backend has to import the data scientists' Python packages directly
      cues: [pandas, NumPy, scikit, data scien, Python libraries]
      fails: [TypeScript on Node.js, Go, Java or Kotlin, C# on .NET, Ruby on Rails, PHP]
      depends: [Rust]

- topic: Python web framework
  type: technology_selection
  asks:
    - Which Python web framework should we use?
    - What do we build our HTTP API on, given that the team writes Python?
    - Choose between Django, FastAPI and Flask for the backend
    - How should our Python code be served as a web application?
    - Our Flask app blocks on slow outbound calls, and we validate every request body ourselves. What should we move to?
    - We know Python and need logins, an admin site and database-backed pages within weeks. What gives us most for free?
    - Other teams want to call our Python scripts over HTTP, with OpenAPI docs from the type hints. What do we wrap them in?
    - An old Tornado service and some CGI scripts need rebuilding in modern Python. What should they be based on?
    - Django feels heavy for a service with four JSON endpoints. Is there something smaller?
  criteria:
    Completeness: How much of what we need is built in?
    Concurrency: How well does it handle many slow or long-lived requests?
    API support: How well does it validate and document an API?
    Maturity: How well established are its community and extensions?
  options:
    - name: FastAPI
      what: An asynchronous framework that derives validation and OpenAPI documents from type hints.
      fits: The service is a typed JSON API or fronts machine learning code.
      misfits: The product needs an admin site, accounts and an ORM ready made.
      licence: open-source
      needs: [Python]
      can: [async requests, OpenAPI generation, WebSockets, validation]
    - name: Django
      aliases: [Django REST Framework, DRF, Django Ninja]
      what: A complete framework with an ORM, migrations, authentication and an admin site.
      fits: The product centres on relational data and benefits from firm conventions.
      misfits: The service is tiny, has no relational database or must be asynchronous throughout.
      licence: open-source
      needs: [Python]
      can: [admin site, built-in ORM, authentication, templates]
    - name: Flask
      what: A minimal synchronous framework to which extensions add everything beyond routing and templates.
      fits: A small application needs freedom to choose its own parts.
      misfits: It must hold many concurrent connections, or validation and API documents should be built in.
      licence: open-source
      needs: [Python]
      can: [templates, many extensions]
    - name: Litestar
      what: An asynchronous API framework with controllers, dependency injection and SQLAlchemy integration.
      fits: A larger typed API wants more built-in structure than minimal frameworks give.
      misfits: The team relies on a large community and abundant third-party examples.
      licence: open-source
      needs: [Python]
      can: [async requests, OpenAPI generation, WebSockets, validation]
    - name: Low-level async toolkit (aiohttp, Starlette)
      aliases: [aiohttp, Starlette, Tornado]
      what: Thin asynchronous libraries that provide routing, middleware and sockets and little else.
      fits: The service is a proxy or socket server that needs close control.
      misfits: A business API would need validation and documentation added by the team.
      licence: open-source
      needs: [Python]
      can: [async requests, WebSockets, streaming]
  must_haves:
    - says:
        - It must handle requests asynchronously
        - It must support WebSockets and streaming
        - We cannot tie up a worker for every open connection
        - The service holds thousands of long-lived sockets using asyncio
      cues: [async, WebSocket, ASGI, streaming, long-lived, open connection]
      depends: [Django, Flask]
    - says:
        - It must include an admin interface
        - An ORM and user accounts must be built in
        - We cannot spend time building back-office screens
        - Staff need ready-made pages for editing records from the first day
      cues: [admin, ORM, batteries, back-office, back office]
      fails: ['Low-level async toolkit (aiohttp, Starlette)']
      depends: [FastAPI, Flask, Litestar]
    - says:
        - It must generate OpenAPI documents from the code
        - Swagger documentation must be automatic
        - We cannot maintain the API specification separately from the handlers
        - The schema for client generation has to be derived from type hints
      cues: [OpenAPI, Swagger, API doc, specification, type hints]
      depends: [Django, Flask, 'Low-level async toolkit (aiohttp, Starlette)']
    - says:
        - ORM, migrations and user accounts must come with the framework
        - We cannot assemble login and data access from third-party extensions
        - Authentication, permissions and schema migrations have to be first-party
      cues: [migrations, user accounts, extensions, first-party]
      fails: [FastAPI, Flask, 'Low-level async toolkit (aiohttp, Starlette)']
      depends: [Litestar]
    - says:
        - It must be a microframework with no bundled ORM
        - We cannot carry a full-stack framework for a few endpoints
        - The framework has to leave data access and project layout to us
      cues: [microframework, micro-framework, full-stack, no bundled, project layout]
      fails: [Django]
    - says:
        - It must run on our WSGI servers
        - We cannot deploy an ASGI server on our hosting
        - Applications are served by Apache with mod_wsgi
      cues: [WSGI, mod_wsgi, uWSGI]
      fails: [FastAPI, Litestar, 'Low-level async toolkit (aiohttp, Starlette)']

- topic: Node.js web framework
  type: technology_selection
  asks:
    - Which Node.js web framework should the API use?
    - What do we build our HTTP server on, given that the backend is TypeScript?
    - Choose between Express, NestJS and Fastify
    - What should handle routing and middleware in our JavaScript backend?
    - Our Express app is one enormous routes file, and everybody organises handlers differently. What would give it structure?
    - Rejected promises in our Node route handlers leave requests hanging, and nothing validates the bodies. What should we build on?
    - We want the same TypeScript endpoints to run on Node, Bun and Cloudflare Workers. What should we write them with?
    - Our API sits on Restify and Sails, which nobody wants to maintain. What should replace them?
    - NestJS decorators and modules feel like overkill for our small JSON service. What is leaner?
  criteria:
    Structure: How well does it keep a growing code base organised?
    Performance: How little overhead does it add to start-up and requests?
    Type safety: How well does it type and validate requests?
    Ecosystem: How well do its plugins and community cover our needs?
  options:
    - name: Express
      aliases: [Express.js, ExpressJS]
      what: A minimal framework of routes and middleware that most Node.js developers know.
      fits: The service is simple, and familiarity and ready middleware matter most.
      misfits: The team wants validation, typing and project structure provided.
      licence: open-source
      needs: [Node.js]
      can: [middleware, large ecosystem]
    - name: NestJS
      aliases: [Nest.js]
      what: An opinionated TypeScript framework of modules, decorators and dependency injection.
      fits: Several developers build a large backend and want a prescribed architecture.
      misfits: The service is small, or boilerplate and slower cold starts are unwelcome.
      licence: open-source
      needs: [Node.js]
      can: [dependency injection, OpenAPI generation, validation]
    - name: Fastify
      what: A low-overhead framework with encapsulated plugins and schema-based validation.
      fits: A JSON API needs high throughput and validation without heavy abstraction.
      misfits: The team wants a prescribed architecture or must run on edge runtimes.
      licence: open-source
      needs: [Node.js]
      can: [validation, structured logging, OpenAPI generation]
    - name: Hono
      what: A tiny framework built on web-standard requests that runs on many JavaScript runtimes.
      fits: The API runs in functions or at the edge and shares types with its client.
      misfits: A large application wants many established integrations and built-in structure.
      licence: open-source
      can: [edge runtimes, typed client, quick start-up]
    - name: Koa
      aliases: [Koa.js]
      what: A very small core of asynchronous middleware, without even a router.
      fits: The team wants to assemble its own thin stack.
      misfits: Routing, validation and documentation should come as one maintained whole.
      licence: open-source
      needs: [Node.js]
      can: [middleware, small core]
    - name: AdonisJS
      aliases: [Adonis]
      what: A complete TypeScript framework with its own ORM, authentication and validation.
      fits: A small team wants a Rails-like experience in Node.js.
      misfits: The team wants to choose its own libraries or needs a large community.
      licence: open-source
      needs: [Node.js]
      can: [built-in ORM, authentication, dependency injection, validation]
  must_haves:
    - says:
        - It must run on edge runtimes
        - The same code must run in Workers and Deno
        - We cannot rely on Node.js APIs because the code runs at the CDN
        - Handlers have to use web-standard Request and Response in V8 isolates
      cues: [edge, Workers, Deno, isolates, web-standard, CDN]
      fails: [AdonisJS]
      depends: [Express, NestJS, Fastify, Koa]
    - says:
        - Dependency injection must be built in
        - It must provide an IoC container
        - We cannot have each team wiring its services together in its own way
        - The framework has to supply modules and a container for injecting services
      cues: [dependency injection, IoC, inversion of control, inject, wiring]
      fails: [Express, Fastify, Hono, Koa]
    - says:
        - Request validation must come with the framework
        - It must generate OpenAPI from route schemas
        - We cannot bolt on separate middleware to check payloads
        - Request bodies have to be checked against a schema out of the box
      cues: [validation, OpenAPI, Swagger, schema, payloads]
      depends: [Express, Koa, AdonisJS]
    - says:
        - It must work without decorators or reflection metadata
        - The team has refused decorator-heavy, class-based frameworks
        - Handlers have to be plain functions with no compile step
      cues: [decorator, reflect, plain functions, class-based]
      fails: [NestJS]
      depends: [AdonisJS]
    - says:
        - Our existing Express middleware must keep working
        - We cannot rewrite the company's Express authentication middleware
        - Shared Connect-style middleware has to run unchanged
      cues: [Express middleware, existing middleware, Connect-style, Passport]
      fails: [Hono, AdonisJS]
      depends: [Fastify, Koa]

- topic: JVM web framework
  type: technology_selection
  asks:
    - Which Java or Kotlin framework should our services use?
    - Our Java services start slowly and use much memory, so what should we build them on?
    - Choose between Spring Boot, Quarkus and Micronaut
    - What should provide HTTP endpoints and dependency injection on the JVM?
    - Each Spring pod takes forty seconds to boot and a gigabyte of heap. Would something else be lighter?
    - We deploy WAR files of Struts and EJBs to WebLogic and want standalone services. What should they be built on?
    - The team writes Kotlin with coroutines and dislikes annotation magic. What should serve our REST endpoints?
    - We want GraalVM native images, but our Java stack relies on reflection. What should we switch to?
    - Our Java teams wire up servlets, Jersey and Guice differently in every service. What should be the common base?
  criteria:
    Ecosystem: How well does it integrate with our databases, brokers and security?
    Footprint: How quickly does it start and how little memory does it use?
    Team familiarity: How well do our developers and hires know it?
    Transparency: How easy is it to see and debug what the framework does?
  options:
    - name: Spring Boot
      aliases: [Spring, Spring MVC, Spring WebFlux]
      what: An auto-configured application framework with modules for nearly every enterprise concern.
      fits: The team values breadth of integrations and a large pool of experienced developers.
      misfits: Memory and start-up time are tight, or implicit configuration is unwelcome.
      vendor: Broadcom
      licence: open-source
      needs: [JVM]
      can: [dependency injection, data access, security, health endpoints]
    - name: Quarkus
      what: A framework that wires applications at build time using Jakarta and MicroProfile APIs.
      fits: Services run in containers or functions and need quick starts and little memory.
      misfits: The code depends on Spring modules or reflective libraries that have no extension.
      vendor: Red Hat
      licence: open-source
      needs: [JVM]
      can: [native images, live reload, dependency injection]
    - name: Micronaut
      what: A Spring-like framework that resolves dependency injection during compilation.
      fits: The team wants familiar annotations with a light runtime.
      misfits: The widest range of integrations and community answers is needed.
      licence: open-source
      needs: [JVM]
      can: [native images, dependency injection, declarative clients]
    - name: Ktor
      what: A Kotlin framework built on coroutines and configured explicitly in code.
      fits: A Kotlin team wants a light server without annotations.
      misfits: The team writes Java or wants data access and transactions provided.
      vendor: JetBrains
      licence: open-source
      needs: [JVM, Kotlin]
      can: [coroutines, WebSockets, explicit configuration]
    - name: Jakarta EE server
      aliases: [Jakarta EE, Java EE, WildFly, Open Liberty, Payara]
      what: Standard enterprise APIs implemented by interchangeable application servers.
      fits: The organisation already runs application servers and values vendor-neutral standards.
      misfits: The team wants small, self-contained services and quickly evolving features.
      needs: [JVM]
      can: [standard APIs, distributed transactions, dependency injection]
    - name: Lightweight toolkit (Javalin, Vert.x)
      aliases: [Javalin, Vert.x, http4k]
      what: HTTP libraries that the application calls directly, without a container.
      fits: A small or specialised service needs control and little overhead.
      misfits: Security, persistence and conventions should be provided for many teams.
      licence: open-source
      needs: [JVM]
      can: [quick start-up, explicit configuration]
  must_haves:
    - says:
        - It must compile to a GraalVM native image
        - Cold starts must be nearly instant
        - We cannot wait seconds for a JVM to warm up when scaling from zero
        - Services ship as ahead-of-time compiled executables
      cues: [GraalVM, native image, cold start, start-up, startup, ahead-of-time, AOT, warm up]
      fails: [Jakarta EE server]
      depends: [Spring Boot, Ktor, 'Lightweight toolkit (Javalin, Vert.x)']
    - says:
        - It must implement Jakarta EE or MicroProfile APIs
        - Our CDI and JAX-RS code must keep working
        - We may not code against proprietary framework APIs in place of the Java EE standards
        - Our code uses standard enterprise Java annotations and has to stay portable
      cues: [Jakarta, MicroProfile, CDI, JAX-RS, Java EE, enterprise Java]
      fails: [Ktor, 'Lightweight toolkit (Javalin, Vert.x)']
      depends: [Spring Boot, Micronaut]
    - says:
        - It must work with our existing Spring libraries
        - We must keep Spring Security and Spring Data
        - We cannot rewrite the company's Spring Boot starters
        - Shared security and logging modules are written for Spring
      cues: [Spring libraries, Spring Security, Spring Data, existing Spring, starters, for Spring]
      fails: [Ktor, Jakarta EE server, 'Lightweight toolkit (Javalin, Vert.x)']
      depends: [Quarkus, Micronaut]
    - says:
        - Dependency injection must not rely on runtime reflection
        - We cannot accept classpath scanning and dynamic proxies at run time
        - Wiring errors have to be found at compile time
      cues: [reflection, classpath scanning, compile time, compile-time, proxies]
      fails: [Jakarta EE server]
      depends: [Spring Boot]
    - says:
        - It must deploy as a WAR to our application server
        - We may not run services outside the central servlet container
        - Operations accepts only WAR files for Tomcat or WebSphere
      cues: [WAR file, a WAR, application server, servlet container, WebSphere, WebLogic]
      fails: [Quarkus]
      depends: [Micronaut, Ktor, 'Lightweight toolkit (Javalin, Vert.x)']
    - says:
        - Services must be written in Java alone
        - We may not introduce Kotlin
        - The team knows only Java
      cues: [only Java, Java alone, introduce Kotlin, no Kotlin, plain Java]
      fails: [Ktor]
    - says:
        - Routes and wiring must be explicit code with no annotations
        - The team has refused annotation-driven frameworks
        - We want a plain library with no dependency injection container
      cues: [no annotations, annotation-driven, explicit code, magic, plain library]
      fails: [Spring Boot, Quarkus, Micronaut, Jakarta EE server]

- topic: Go web framework
  type: technology_selection
  asks:
    - Which Go web framework or HTTP router should we use?
    - Is the standard library enough for our Golang API?
    - Choose a router and middleware stack for Go services
    - What should map URLs to handlers in our Go server?
    - Our Go handlers split URL paths themselves and switch on the method. What should do the routing?
    - We built on gorilla/mux and worry about its upkeep. What should we move to?
    - Every Go endpoint repeats the same JSON binding, validation and error response code. What would cut that down?
    - Half the team wants Gin and the rest say ServeMux is enough. Who is right?
    - We need route groups with auth and logging, without giving up plain http.Handler. What fits?
  criteria:
    Compatibility: How well does it work with standard handlers and middleware?
    Convenience: How much binding, validation and middleware does it provide?
    Performance: How little overhead does it add to a request?
    Longevity: How unlikely is it to force a migration later?
  options:
    - name: Gin
      aliases: [gin-gonic]
      what: A widely used framework with its own request context, binding and validation.
      fits: The team wants to build JSON APIs quickly with plenty of examples.
      misfits: Handlers should keep standard signatures and few dependencies.
      licence: open-source
      needs: [Go]
      can: [request binding, validation, route groups]
    - name: Standard library net/http
      aliases: [net/http, ServeMux, standard library, stdlib]
      what: Go's own HTTP server, whose router matches methods and path parameters.
      fits: The team values stability and no dependencies, and will write a few helpers.
      misfits: Many endpoints need route groups, binding and ready middleware.
      licence: open-source
      needs: [Go]
      can: [no extra dependency, HTTP/2]
    - name: chi
      aliases: [go-chi]
      what: A small router that adds groups and middleware while keeping standard handlers.
      fits: The team wants idiomatic Go with tidier routing for a larger API.
      misfits: Binding and validation should be part of the framework.
      licence: open-source
      needs: [Go]
      can: [standard handlers, route groups, bundled middleware]
    - name: Echo
      aliases: [LabStack Echo]
      what: A framework whose handlers return errors, with binding and much bundled middleware.
      fits: The team wants central error handling and common middleware from one project.
      misfits: Handlers should not be tied to a framework's own context type.
      licence: open-source
      needs: [Go]
      can: [request binding, central error handling, bundled middleware]
    - name: Fiber
      aliases: [GoFiber, fasthttp]
      what: An Express-like framework built on fasthttp instead of the standard server.
      fits: Raw throughput matters, or the team comes from Node.js.
      misfits: The service needs HTTP/2 or libraries written for standard handlers.
      licence: open-source
      needs: [Go]
      can: [low allocation, request binding, bundled middleware]
  must_haves:
    - says:
        - It must be compatible with net/http handlers
        - Our standard middleware must work unchanged
        - We cannot rewrite our tracing and auth middleware for a different HTTP engine
        - Shared company middleware wraps the standard handler interface
      cues: [net/http, http.Handler, standard middleware, handler interface]
      fails: [Fiber]
      depends: [Gin, Echo]
    - says:
        - It must add no third-party dependency
        - We may only use the standard library
        - We may not import outside modules without a security review
        - The go.mod file has to stay free of external requirements
      cues: [third-party, dependency, dependencies, standard library, go.mod, stdlib, outside modules]
      fails: [Gin, chi, Echo, Fiber]
    - says:
        - It must serve HTTP/2
        - It must share a server with gRPC
        - We cannot be limited to HTTP/1.1
        - Clients multiplex their requests over h2 connections
      cues: [HTTP/2, HTTP2, gRPC, HTTP/1.1, h2]
      fails: [Fiber]
    - says:
        - Request binding and validation must be built in
        - It must bind and validate request bodies for us
        - We cannot write decoding and field checks in every handler
        - JSON bodies have to be mapped to structs and checked by the framework
      cues: [binding, bind, validat, struct, decoding]
      fails: [Standard library net/http, chi]
      depends: [Echo, Fiber]
    - says:
        - Handlers must keep the standard function signature
        - We may not tie handlers to a framework's own context type
        - Every handler takes a ResponseWriter and a Request
      cues: [signature, context type, custom context, ResponseWriter]
      fails: [Gin, Echo, Fiber]

- topic: Language for command-line tools and scripts
  type: technology_selection
  asks:
    - Which language should we write our command-line tool in?
    - Our shell scripts have grown too large to understand, so what should replace them?
    - Standardise the scripting language for automation and developer tooling
    - What do we build a CLI in so that it is easy to install on any machine?
    - deploy.sh is two thousand lines of sed, awk and quoting bugs. What should we rewrite it in?
    - Users can't run our terminal utility without the right interpreter, and ask for a single binary. What should it be written in?
    - We keep a .bat and a .sh copy of every helper, and they drift apart. What would run everywhere?
    - Our command takes two seconds just to print --help, and it runs in every Git hook. Would another language be better?
    - Ops chores are a mix of Perl, Ruby and Bash snippets that only their authors can fix. What should we agree on?
  criteria:
    Distribution: How easily do users install and run the result?
    Maintainability: How easy is it to test and extend as it grows?
    Speed of writing: How quickly can our team write a working tool?
    Responsiveness: How quickly does it start and run?
  options:
    - name: Go
      aliases: [Golang, Cobra]
      what: A compiled language that easily produces standalone binaries for every major platform.
      fits: The tool is distributed to many machines and talks to cloud or network APIs.
      misfits: The job is a short script that people edit in place.
      licence: open-source
      needs: [Go]
      can: [single binary, cross-compilation, quick start-up]
    - name: Python
      aliases: [Typer, argparse]
      what: A readable scripting language with a broad standard library.
      fits: Internal automation handles data and APIs, and the team already knows Python.
      misfits: Users cannot be expected to manage an interpreter and its packages.
      licence: open-source
      needs: [Python]
      can: [no compile step, rich libraries]
    - name: Bash
      aliases: [shell scripts, POSIX shell]
      what: The Unix shell, joining existing commands with pipes.
      fits: A short script mostly calls other programs on Linux or macOS.
      misfits: The logic needs data structures, careful error handling, tests or Windows support.
      licence: open-source
      can: [no compile step, already installed on Unix]
    - name: Rust
      aliases: [clap]
      what: A compiled language that produces fast standalone binaries with strong compile-time checks.
      fits: A widely distributed tool processes much data and must be fast.
      misfits: The tool is simple glue and few colleagues know the language.
      licence: open-source
      needs: [Rust]
      can: [single binary, quick start-up, memory safety]
    - name: TypeScript on Node.js
      aliases: [Node.js, TypeScript, JavaScript, oclif, zx]
      what: Scripts and tools run by a JavaScript runtime and distributed through npm.
      fits: The users are web developers, or the tool shares code with a JavaScript product.
      misfits: Target machines lack Node.js, or a small download matters.
      licence: open-source
      needs: [Node.js]
      can: [npm distribution, rich libraries]
    - name: PowerShell
      aliases: [pwsh]
      what: A shell that passes objects between commands, with modules for Microsoft products.
      fits: The scripts administer Windows, Azure or Microsoft services.
      misfits: The team works on Linux and would have to install and learn it.
      vendor: Microsoft
      licence: open-source
      can: [object pipelines, Windows administration]
  must_haves:
    - says:
        - It must ship as a single binary
        - Users must not have to install a runtime
        - We cannot ask users to install Python or Node.js first
        - People download one self-contained file and run it
      cues: [binary, executable, runtime, interpreter, self-contained, users to install]
      fails: [Bash, PowerShell]
      depends: [Python, TypeScript on Node.js]
    - says:
        - It must run natively on Windows
        - It must be cross-platform without WSL
        - Corporate laptops may not have a Unix shell installed
        - Half of our users work on Windows
      cues: [Windows, cross-platform, WSL, Unix shell]
      fails: [Bash]
    - says:
        - Scripts must run without a compile step
        - Operators must be able to edit it in place
        - We cannot rebuild and release the tool for every small change
        - Operators have to edit the script directly on the server
      cues: [compile step, build step, in place, without compiling, rebuild, edit the script]
      fails: [Go, Rust]
    - says:
        - The code must be statically typed
        - Type errors must be caught before it runs
        - We may not use an untyped language for shared tooling
        - The compiler has to check types before the tool ships
      cues: [statically typed, static typ, type errors, type-safe, untyped, compiler]
      fails: [Bash, PowerShell]
      depends: [Python]
    - says:
        - The tool must import our existing Python libraries
        - We cannot port the internal Python SDK to another language
        - The logic that it wraps exists only as Python packages
      cues: [Python libraries, Python SDK, Python packages]
      fails: [Go, Bash, TypeScript on Node.js, PowerShell]
      depends: [Rust]
    - says:
        - The tool must be compiled to native code with no bundled interpreter
        - We cannot hand customers readable scripts or a packed interpreter
        - It has to be a small native program that starts instantly
      cues: [native code, native program, bundled interpreter, packed interpreter, readable scripts]
      fails: [Python, Bash, TypeScript on Node.js, PowerShell]

- topic: Configuration file format
  type: data_model
  asks:
    - Which format should our configuration files use?
    - What syntax should people write the tool's settings file in?
    - Choose between YAML, TOML and JSON for configuration
    - How should rules and settings that humans edit be written down for the program to parse?
    - People want comments in settings.json, and a trailing comma stops the program starting. What should we use instead?
    - One wrong indent broke our YAML, and the country code NO was read as false. Is there a safer syntax?
    - Our INI file can't express lists or nested sections, so we invented our own separators. What should it become?
    - Our config files repeat hundreds of nearly identical blocks, and we long for variables and types. What should we write them in?
    - Users dread editing the verbose XML that sets up our tool. What would be friendlier?
  criteria:
    Readability: How easily can people read and edit it correctly?
    Expressiveness: How well does it represent our structures without repetition?
    Tool support: How good are its parsers and editors in our languages?
    Validation: How early are mistakes caught?
  options:
    - name: YAML
      aliases: [YML]
      what: An indentation-based format for nested data, with comments and multi-line text.
      fits: People edit deeply nested settings and already know it from deployment tools.
      misfits: Indentation slips and implicit type conversions would cause costly mistakes.
      can: [comments, deep nesting, schema validation]
    - name: TOML
      what: A format of sections and explicitly typed keys, designed for configuration.
      fits: Settings are fairly flat and edited by people.
      misfits: The data is deeply nested or has long lists of complex objects.
      can: [comments, unambiguous types]
    - name: JSON
      what: A strict, minimal data format that nearly every language can parse.
      fits: Programs write the file as often as people do.
      misfits: People need comments and multi-line text, which standard JSON lacks.
      can: [universal parsers, deep nesting, schema validation]
    - name: INI or properties files
      aliases: [INI, properties file, dotenv]
      what: Lines of keys and string values, sometimes grouped into sections.
      fits: There are a few flat settings that operators change.
      misfits: Settings need lists, nesting or types, or parsers must agree exactly.
      can: [comments, simple syntax]
    - name: Configuration language (CUE, Jsonnet, Pkl)
      aliases: [CUE, Jsonnet, Pkl, Dhall, HCL]
      what: A dedicated language computes configuration from shared definitions and can check it.
      fits: Many similar configurations must be generated without repetition.
      misfits: The settings are too simple to justify another language and tool.
      can: [reuse, computed values, comments]
    - name: Configuration as program code
      aliases: [TypeScript config, Python settings module]
      what: Settings are written in the application's own language and executed.
      fits: Developers are the only authors and want types, functions and editor help.
      misfits: Files come from untrusted people or must be read by other languages.
      can: [reuse, type checking, comments]
    - name: XML
      what: A markup format with namespaces and mature schema validation.
      fits: Surrounding enterprise tools already use it and demand strict schemas.
      misfits: People must edit it often and find it verbose.
      can: [schema validation, comments, deep nesting]
  must_haves:
    - says:
        - The format must allow comments
        - Authors must be able to annotate settings
        - We cannot use a format with no place to explain a setting
        - Operators leave notes beside values in the file
      cues: [comment, annotate, inline documentation, notes, explain]
      fails: [JSON]
    - says:
        - It must represent nested structures and lists
        - Our settings are hierarchical
        - We cannot flatten the settings into key-value pairs
        - Settings hold arrays of objects several levels deep
      cues: [nested, nesting, hierarch, lists, arrays, levels deep, flatten]
      fails: [INI or properties files]
      depends: [TOML]
    - says:
        - Loading a file must never execute code
        - Configuration may come from untrusted users
        - We may not evaluate customer-supplied files as programs
        - Configuration has to be inert data
      cues: [execute, untrusted, arbitrary code, evaluat, inert]
      fails: [Configuration as program code]
      depends: [YAML, XML, 'Configuration language (CUE, Jsonnet, Pkl)']
    - says:
        - Programs in several languages must read the same file
        - The format must be language-neutral
        - We cannot tie the settings to one programming language
        - Go, Java and Python services all parse the same settings
      cues: [several languages, language-neutral, language-agnostic, any language, programming language, polyglot]
      fails: [Configuration as program code]
      depends: [INI or properties files, 'Configuration language (CUE, Jsonnet, Pkl)']
    - says:
        - Meaning must not depend on indentation
        - We cannot risk another outage from a misplaced space
        - The format has to be insensitive to whitespace
      cues: [indent, whitespace, misplaced space]
      fails: [YAML]
    - says:
        - Shared blocks must be defined once and reused
        - We cannot copy the same settings into every environment's section
        - The format needs references or imports to avoid repetition
      cues: [reuse, defined once, anchors, imports, repetition]
      fails: [TOML, JSON, INI or properties files]
      depends: [YAML, XML]
