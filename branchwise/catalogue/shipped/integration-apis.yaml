- topic: API style
  type: integration_pattern
  asks:
    - Should our API use REST, GraphQL or gRPC?
    - What kind of interface should the web and mobile apps use to talk to the backend?
    - API paradigm for the public developer interface
    - Do we expose resources, a query language or remote procedure calls to clients?
    - Our endpoints are a jumble of getUser and doUpdate URLs, and we are about to open them to outside developers. What style should we follow?
    - The front end downloads fifty fields to show three and keeps requesting one-off endpoints. Should clients be able to query what they need?
    - Both the client and server are TypeScript, and hand-written fetch calls feel like needless ceremony. What kind of API should we build?
    - Customers complain that our WSDL and XML envelopes are painful to call from JavaScript. What should we offer instead?
    - Our GraphQL server is hard to cache and integrators just want something they can curl. Is it the right kind of interface?
  criteria:
    Client reach: How easily can all of our consumers call it?
    Efficiency: How few round trips and wasted bytes does a typical task take?
    Contract safety: How well do types and tools catch a mismatch between client and server?
    Operability: How easy is it to cache, secure and debug?
  options:
    - name: REST
      aliases: [RESTful API, JSON over HTTP, 'JSON:API']
      what: Resources have URLs and are read and changed with standard HTTP methods.
      fits: Consumers are varied or external, and familiar tooling and HTTP caching matter.
      misfits: Screens need many related resources in differing shapes, causing extra calls or oversized responses.
    - name: GraphQL
      aliases: [Apollo Server, GraphQL API]
      what: Clients ask a typed schema for exactly the fields and relations that they need.
      fits: Several fast-changing front ends need different views of richly connected data.
      misfits: The API is simple, and query cost limits, field authorisation and caching would be needless work.
    - name: gRPC
      aliases: [gRPC-Web, Protobuf RPC]
      what: Generated clients call methods defined in Protocol Buffers, with binary messages and streaming.
      fits: We control both ends and need strict contracts and low overhead across languages.
      misfits: Browsers or casual third parties must call it without a proxy or special tools.
    - name: tRPC
      aliases: [TypeScript RPC]
      what: A TypeScript client calls server procedures using types inferred from the server's code.
      fits: One team owns a TypeScript front end and backend in the same repository.
      misfits: Consumers use other languages or need a stable, published contract.
      needs: [Node.js]
    - name: JSON-RPC
      aliases: [RPC over HTTP, action-based API]
      what: Clients send a method name and parameters as JSON over any transport.
      fits: Operations are commands that map poorly to resources, and the protocol should stay minimal.
      misfits: Gateways, caches and monitoring need to understand requests from their URLs and methods.
    - name: OData
      aliases: [Open Data Protocol]
      what: A standard adds filtering, selection, expansion and metadata to resource URLs.
      fits: Microsoft or SAP tools must run ad hoc queries against business data.
      misfits: Clients are outside those ecosystems, or open-ended queries would expose and overload the database.
    - name: SOAP
      aliases: [WSDL, XML web services]
      what: Operations exchange XML envelopes according to a formal service description.
      fits: Enterprise consumers mandate it or need message-level signatures.
      misfits: Clients are browsers or mobile apps, for which it is heavy and poorly supported.
  must_haves:
    - says:
        - Browsers can call it directly without a proxy
        - It must work from plain fetch or curl
        - We cannot put a translation layer between the web app and the API
        - Customers must be able to try every endpoint with curl or a plain fetch
      cues: [browser, curl, proxy, fetch, translation layer, Postman]
      fails: [gRPC]
      depends: [SOAP]
    - says:
        - Responses can be cached by a CDN
        - Standard HTTP caching must work
        - We cannot let every read reach the origin, so the edge has to cache them
        - Reads must be ordinary GET requests that standard HTTP caches can store
      cues: [CDN, cache, caching, ETag, GET request, Varnish]
      fails: [gRPC, JSON-RPC, SOAP]
      depends: [GraphQL, tRPC]
    - says:
        - Clients in any language can use it
        - Third parties need a language-neutral contract
        - We cannot require consumers to use TypeScript
        - Our callers are written in Swift, Kotlin, Python and Java
      cues: [any language, language-neutral, third part, third-party, polyglot, Swift, Kotlin, Python, Java, require consumers]
      fails: [tRPC]
    - says:
        - Clients choose which fields they receive
        - Nested data comes in one request without over-fetching
        - Mobile clients may not be sent data that the screen does not show
        - Each screen must fetch exactly the related data it needs in one query
      cues: [which fields, over-fetch, overfetch, nested, field selection, one query, exactly the]
      depends: [REST, gRPC, tRPC, JSON-RPC, SOAP]
    - says:
        - It must support bidirectional streaming
        - Client and server both stream messages in one call
        - We cannot open a new request for each message, as both ends send continuously
        - Client and server must stream to each other over one call
      cues: [bidirectional, bi-directional, duplex, both stream, both ends, two-way, stream to]
      fails: [REST, GraphQL, tRPC, OData, SOAP]
      depends: [JSON-RPC]
    - says:
        - Clients may not compose their own queries
        - Security has refused to expose an open-ended query language
        - Every operation must be fixed in advance, with a predictable cost
      cues: [own queries, query language, arbitrary quer, ad hoc, predictable cost]
      fails: [GraphQL, OData]
    - says:
        - The API must be described in OpenAPI, with a URL for each resource
        - Our gateway can only authorise and rate-limit by path and HTTP method
        - Partners will not accept anything but resource endpoints with a Swagger document
      cues: [OpenAPI, Swagger, by path, HTTP method, per endpoint]
      fails: [GraphQL, JSON-RPC, SOAP]
      depends: [gRPC, tRPC]
    - says:
        - It must work over HTTP/1.1
        - Our load balancers cannot carry HTTP/2 to the back end
        - The customers' proxies downgrade connections and strip trailers
      cues: [HTTP/1, HTTP/2, trailers, downgrade]
      fails: [gRPC]

- topic: API versioning
  type: integration_pattern
  asks:
    - How should we version our API?
    - How do we change endpoints without breaking the apps and customers that already call them?
    - Versioning scheme for breaking changes to the REST API
    - Does the version number go in the URL or in a header?
    - We renamed a response field and last year's mobile app, which people never update, started crashing. How do we ship such changes?
    - We have /v1, /v2 and /v2-new routes with copied controllers and cannot retire any. What scheme should we follow?
    - Integrators need a year's notice of any incompatible change, but we must reshape the endpoints now. How do we serve old and new callers?
    - Nobody dares remove anything from our JSON responses in case some customer's script relies on it. How can the API move on?
    - We would like each customer to stay on the API behaviour they signed up with until they opt in, as with Stripe. How should they select it?
  criteria:
    Client stability: How well are existing consumers protected from change?
    Clarity: How easily can a developer see and choose the version in use?
    Upkeep: How little does it cost us to support older behaviour?
    Infrastructure fit: How well does it work with gateways, caches and documentation tools?
  options:
    - name: URL path versioning (/v1)
      aliases: [Version in the URL path, URI versioning, URL versioning, path versioning]
      what: Each major version has its own path prefix.
      fits: Consumers are external, breaking changes are rare, and routing should be obvious.
      misfits: Resource URLs must be permanent, or small breaks would each force a whole new API.
    - name: Header versioning (API-Version)
      aliases: [Version in a request header, header versioning, custom version header]
      what: Clients name the version in a dedicated header while URLs stay the same.
      fits: Clients use our SDKs and resource addresses should not change.
      misfits: People explore with plain links, or caches ignore the header.
    - name: Additive evolution without versions
      aliases: [no versioning, versionless API, API evolution, backward-compatible changes only]
      what: Fields and endpoints are only added, and old ones are deprecated until unused.
      fits: Consumers are known and tolerant, and their use of each field can be measured.
      misfits: Meanings must change fundamentally while old clients cannot be made to update.
    - name: Media type versioning (Accept header)
      aliases: [Media type versioning, content negotiation, Accept header versioning, vendor media type]
      what: Clients ask for a version of each representation through the Accept header.
      fits: Resources evolve separately and consumers understand HTTP well.
      misfits: Tools and casual consumers struggle with custom media types.
    - name: Query parameter versioning
      aliases: [Version in a query parameter, query string versioning, query parameter versioning]
      what: A parameter on each request selects the version.
      fits: Paths should stay fixed but the version must be visible in a link.
      misfits: Gateways route only by path, or clients omit it and get a surprising default.
    - name: Date-based versions pinned per client
      aliases: [date-based versioning, Stripe-style versioning, rolling versions]
      what: Each account stays on a dated version, and a chain of transformations converts from the current model.
      fits: The API is the product and makes frequent small breaks for many long-lived integrations.
      misfits: A small team cannot maintain and test the growing chain of transformations.
  must_haves:
    - says:
        - Resource URLs stay the same across versions
        - Stored links must never change
        - We cannot change addresses that customers have stored or bookmarked
        - A resource has one canonical URI for its whole life
      cues: [same URL, URLs stay, stable URL, permanent, links, bookmark, canonical, URI]
      fails: [URL path versioning (/v1)]
      depends: [Query parameter versioning]
    - says:
        - A version can be chosen without setting headers
        - The version must be visible in the URL
        - Some partners' tools cannot send custom HTTP headers
        - The version must be plain to see in a link or an access log
      cues: [header, visible, address bar, access log, in a link]
      fails: [Header versioning (API-Version), Media type versioning (Accept header), Additive evolution without versions]
      depends: [Date-based versions pinned per client]
    - says:
        - We can make breaking changes while old clients keep working
        - Incompatible versions must run side by side
        - We cannot force installed apps to upgrade when we remove or rename a field
        - The old and the new contract must be served together for a year
      cues: [breaking, side by side, incompatible, in parallel, remove or rename, old and the new, force]
      fails: [Additive evolution without versions]
    - says:
        - Versions must be routable by path alone
        - Our gateway cannot route on headers or query strings
        - The load balancer picks a back end only by URL prefix
      cues: [by path, prefix, route on, routable]
      fails: [Header versioning (API-Version), Media type versioning (Accept header), Query parameter versioning, Date-based versions pinned per client]
    - says:
        - We will maintain only one version of the API
        - We cannot staff several live versions at once
        - Every client is served by the same single contract
      cues: [only one version, single version, single contract, several live versions, multiple versions]
      fails: [URL path versioning (/v1), Header versioning (API-Version), Media type versioning (Accept header), Query parameter versioning, Date-based versions pinned per client]

- topic: API pagination
  type: integration_pattern
  asks:
    - Should list endpoints use offset or cursor pagination?
    - Long lists get slow on later pages and show the same item twice; how should clients fetch them?
    - Paging convention for collections in the API
    - How do we return a very large result set a piece at a time?
    - Asking for page 5,000 takes thirty seconds because the query uses OFFSET. How should callers walk through the list?
    - Infinite scroll repeats some posts and skips others whenever new ones arrive. How should the app ask for the next lot?
    - One GET returns all 200,000 records in a single array and the browser freezes. How do we hand them out in portions?
    - Some endpoints take page and size, others skip and take, others a next token. Which should we settle on?
    - Integrators looping through every record miss rows that shift between calls, while our UI wants numbered pages. How should listing work?
  criteria:
    Deep performance: How fast does it stay far into a large collection?
    Stability: How well does it avoid skipped or repeated items when data changes?
    Navigation: How freely can users sort, jump and see totals?
    Simplicity: How easy is it to implement and consume?
  options:
    - name: Offset pagination (limit and offset)
      aliases: [Offset and limit, offset pagination, page numbers, page-based pagination, skip and take]
      what: The client says how many items to skip and how many to return.
      fits: Collections are modest and users want numbered pages.
      misfits: Collections are large or changing, so deep pages are slow and items shift between them.
    - name: Cursor pagination (opaque token)
      aliases: [Opaque cursor, cursor pagination, cursor-based pagination, continuation token, page token, Relay connections]
      what: Each response carries a token that encodes where the next page starts.
      fits: Feeds or public APIs need steady performance and freedom to change the paging internals.
      misfits: Users must jump straight to a numbered page.
    - name: Keyset pagination
      aliases: [seek method, since_id, search_after]
      what: The client passes the last sort key that it saw, and an index finds what follows.
      fits: The order is fixed on a unique indexed key and clients want to resume from a known record.
      misfits: Users sort by arbitrary columns, or the sort keys should stay private.
    - name: Server-side snapshot
      aliases: [scroll API, point-in-time pagination, stateful cursor]
      what: The server holds a frozen result for a limited time while the client pages through it.
      fits: An export or reconciliation must see one consistent moment.
      misfits: Many users browse at once, each tying up server resources.
    - name: Single streamed response
      aliases: [no pagination, NDJSON streaming, chunked response]
      what: The whole result is sent incrementally in one response.
      fits: Machine clients always want everything and can process it as it arrives.
      misfits: People view a screenful at a time, or a broken connection would mean starting again.
  must_haves:
    - says:
        - Users can jump to any page number
        - The table needs random access to numbered pages
        - Product has refused to replace the numbered pager with next and previous
        - Staff must be able to go straight to page 40
      cues: [jump, page number, numbered, random access, pager, straight to page]
      fails: [Cursor pagination (opaque token), Keyset pagination, Single streamed response]
      depends: [Server-side snapshot]
    - says:
        - Inserts must not cause skipped or duplicated items
        - Paging is stable while rows are being added
        - A sync may not miss or repeat records when rows are added meanwhile
        - Clients must see each item exactly once while the list keeps changing
      cues: [skip, duplicate, stable, twice, insert, miss, repeat, exactly once]
      fails: [Offset pagination (limit and offset)]
    - says:
        - Deep pages are as fast as the first
        - It must page efficiently through millions of rows
        - Queries may not slow down as a client goes further into the list
        - The last page of fifty million rows must meet the same latency target
      cues: [deep, millions, constant time, large table, last page, slow down]
      fails: [Offset pagination (limit and offset)]
      depends: [Server-side snapshot, Single streamed response]
    - says:
        - The server keeps no state between pages
        - Paging must be stateless
        - We cannot hold a database cursor or transaction open for each client
        - Any instance must be able to serve the next page from the request alone
      cues: [stateless, no state, server state, session, any instance, transaction open]
      fails: [Server-side snapshot]
    - says:
        - Page tokens must not reveal internal keys
        - We may not expose database IDs or sort columns in paging parameters
        - We must be free to change how paging works without clients noticing
      cues: [reveal, expose, opaque, internal key]
      fails: [Keyset pagination]
    - says:
        - Every response must have a bounded size
        - We cannot return the whole collection in one response
        - The gateway caps the size and duration of each response
      cues: [bounded, whole collection, caps, response size]
      fails: [Single streamed response]

- topic: API error format
  type: integration_pattern
  asks:
    - What format should API error responses have?
    - Every endpoint reports failures differently and clients have to parse the message text; what do we standardise on?
    - Standard error body and status codes for HTTP APIs
    - Should we adopt Problem Details or define our own error envelope?
    - Some endpoints return 200 with success false, others a 500 with an HTML page. What should a failed call look like?
    - The mobile app matches on the English wording of failures and broke when we fixed a typo. What should we send back instead?
    - The form cannot highlight the wrong field because all it receives is 400 Bad Request. How should the response describe the problem?
    - Callers see raw stack traces, with no code to quote to support or to tell whether to retry. What should the body contain?
    - One service replies with an error key, another with message, a third with an errors array. Which shape should everybody use?
  criteria:
    Machine readability: How reliably can a client tell failures apart and react?
    Detail: How well does it convey several specific problems at once?
    Tool support: How well do frameworks, gateways and monitors understand it?
    Adoption effort: How little must existing servers and clients change?
  options:
    - name: Problem Details (RFC 9457)
      aliases: [Problem Details, RFC 9457, RFC 7807, problem+json]
      what: A standard JSON body gives a problem's type, title and detail, with room for extra members.
      fits: Several HTTP APIs should report errors alike, using what frameworks already provide.
      misfits: Existing clients depend on another shape, or the API is not plain HTTP.
    - name: Custom error envelope
      aliases: [custom error format, error code and message, in-house error schema]
      what: Our own JSON structure carries a code, a message and details beside the HTTP status.
      fits: A house convention already exists or clients need a particular structure.
      misfits: Each team would have to write and document handling that a standard gives for free.
    - name: HTTP status codes only
      aliases: [plain status codes, status code with text]
      what: The status code conveys the failure, with at most a line of text.
      fits: The API is small and internal, and callers only need to know whether to retry.
      misfits: Clients must tell business failures apart or mark invalid fields.
      is_pitfall: true
    - name: Google RPC status model
      aliases: [google.rpc.Status, gRPC status codes, gRPC rich error model]
      what: A canonical code and message come with a list of typed details.
      fits: The same API is offered over gRPC and JSON.
      misfits: There is no Protocol Buffers tooling, and the typed details feel foreign to consumers.
    - name: JSON:API error objects
      aliases: [JSON API error objects, 'JSON:API errors']
      what: An array of error objects gives codes and pointers to the offending parts of the request.
      fits: The API already follows that specification for its resources.
      misfits: The rest of the API does not, so its client libraries bring no benefit.
    - name: Errors inside a successful response
      aliases: [always 200, errors as data, GraphQL errors]
      what: The HTTP status reports success and the body says which parts failed.
      fits: GraphQL or batch calls can partly succeed.
      misfits: Monitors, caches and retry logic rely on the HTTP status.
  must_haves:
    - says:
        - Errors follow a published standard
        - We will not invent our own error format
        - The architecture board has refused any home-made error schema
        - Off-the-shelf client libraries must understand our error bodies
      cues: [standard, RFC, invent, specification, home-made, off-the-shelf, bespoke]
      fails: [Custom error envelope]
      depends: [Errors inside a successful response]
    - says:
        - One response lists every invalid field
        - Clients need machine-readable error codes and field details
        - Forms cannot make users discover their mistakes one submission at a time
        - The client must be told which inputs were wrong and why
      cues: [field, machine-readable, error code, validation, which inputs, forms]
      fails: [HTTP status codes only]
    - says:
        - Failures show in the HTTP status code
        - Monitoring must detect errors without reading the body
        - We may not return 200 for a request that failed
        - Our alerts and retries are driven by the response code
      cues: [HTTP status, status code, 4xx, 5xx, monitoring, '200', response code]
      fails: [Errors inside a successful response]
    - says:
        - The existing error body must keep its shape
        - We cannot change the error JSON that released apps already parse
        - Partners are coded against our current in-house error fields
      cues: [existing error, already parse, current, backward, its shape]
      fails: [Problem Details (RFC 9457), HTTP status codes only, Google RPC status model, 'JSON:API error objects', Errors inside a successful response]

- topic: API contract and specification
  type: integration_pattern
  asks:
    - Should we design API contracts first or generate the specification from code?
    - The API documentation never matches what the server does; what should be the source of truth?
    - Adopt OpenAPI for describing our interfaces
    - How do front-end and backend teams agree on an interface and generate clients from it?
    - Our endpoints are described in a wiki page and a Postman collection, both months out of date. How do we keep an accurate description?
    - Front-end developers wait for the backend to be finished just to learn what the JSON looks like. How can we agree it beforehand?
    - We hand-write request and response types in TypeScript, Swift and Kotlin, and they keep drifting from the server. What should they be generated from?
    - Nobody wants to edit the 8,000-line swagger.yaml, so it no longer matches the controllers. How should it be produced?
    - Customers want SDKs and a reference, but the only definition of our endpoints is the source code. How should we write them down?
  criteria:
    Accuracy: How surely does the contract match the running service?
    Early agreement: How well can consumers review and mock it before it is built?
    Tooling: How good are the generated clients, documentation and checks?
    Authoring effort: How little extra work does each change take?
  options:
    - name: Design-first OpenAPI
      aliases: [spec-first, contract-first, API-first, hand-written OpenAPI]
      what: An OpenAPI document is written and reviewed first, and code is generated from or checked against it.
      fits: Several teams or outside consumers must agree on the interface and work in parallel.
      misfits: One team iterates quickly and finds the document and its generators a drag.
    - name: Code-first OpenAPI
      aliases: [code-first, OpenAPI generated from code, Swagger annotations, springdoc, Swashbuckle]
      what: The framework derives the OpenAPI document from handlers, types and annotations.
      fits: The implementing team owns the design and wants documentation that follows the code.
      misfits: The contract must be agreed before coding, or refactoring could change it unnoticed.
    - name: Protocol Buffers definitions
      aliases: [proto files, Protobuf, Buf]
      what: Services and messages are declared in proto files from which both sides are generated.
      fits: Services use gRPC in several languages and want automatic checks for breaking changes.
      misfits: The API is idiomatic REST whose shapes and status codes the definitions cannot express well.
    - name: API design language (TypeSpec or Smithy)
      aliases: [TypeSpec, Smithy]
      what: A concise modelling language compiles to OpenAPI, clients and server stubs.
      fits: Many APIs must share conventions and ship SDKs in several languages.
      misfits: There are few APIs, so another language and build step are not repaid.
    - name: Shared types in code
      aliases: [shared TypeScript types, ts-rest, shared contract package]
      what: Client and server import the same type definitions from one package.
      fits: Both ends use one language and are released together.
      misfits: Consumers use other languages or are outside the organisation.
    - name: Hand-written documentation
      aliases: [wiki page, Markdown API docs]
      what: Prose and examples describe the endpoints, with no formal schema.
      fits: The API is tiny and has one nearby consumer.
      misfits: Clients must be generated, or the text will drift from the behaviour.
      is_pitfall: true
  must_haves:
    - says:
        - Clients can be generated for several languages
        - We need a machine-readable and language-neutral contract
        - We cannot write the Swift, Kotlin and Python clients by hand
        - Partners build their SDKs from a file that we publish
      cues: [generate, SDK, machine-readable, language-neutral, codegen, by hand, Swift, Kotlin]
      fails: [Shared types in code, Hand-written documentation]
    - says:
        - The contract is agreed before implementation starts
        - Consumers can work against a mock before the server exists
        - The front-end team cannot wait for the back end to be built
        - Consumers review and sign off the interface before any code is written
      cues: [before implement, mock, up front, upfront, in parallel, sign off, before any code, cannot wait]
      depends: [Code-first OpenAPI, Hand-written documentation]
    - says:
        - Breaking changes are detected automatically in CI
        - The build fails when code and contract drift apart
        - A change that breaks consumers may not be merged unnoticed
        - The pipeline must compare each API change with the published contract
      cues: [breaking, drift, build fails, out of sync, breaks consumers, pipeline]
      fails: [Hand-written documentation]
      depends: [Shared types in code]
    - says:
        - The server code is the only source of truth
        - Developers have refused to maintain a separate specification file
        - The API description must be derived from the handlers themselves
      cues: [separate spec, derived from, server code, annotations]
      fails: [Design-first OpenAPI, Protocol Buffers definitions, API design language (TypeSpec or Smithy), Hand-written documentation]
    - says:
        - The contract must be owned apart from any implementation
        - Refactoring a server class may not alter the published contract
        - Several vendors implement one specification that we govern
      cues: [apart from, independent of, refactor, govern]
      fails: [Code-first OpenAPI, Shared types in code]
    - says:
        - We must publish an OpenAPI document
        - The developer portal cannot import anything but Swagger files
        - The regulator requires an OpenAPI description of every endpoint
      cues: [OpenAPI, Swagger]
      fails: [Hand-written documentation]
      depends: [Protocol Buffers definitions, Shared types in code]

- topic: API gateway
  type: technology_selection
  asks:
    - Which API gateway should sit in front of our services?
    - Where do we check keys, apply quotas and route outside calls so that each service need not?
    - Selection of an API management product
    - What should be the single entry point for our public APIs?
    - Each service has its own public hostname and its own code for checking tokens and throttling. What should we put in front?
    - We want to sell API access with keys, usage plans and a developer portal. Which product should handle that?
    - Our hand-edited nginx.conf routes to forty backends and now has Lua in it for API keys. What should replace it?
    - The Apigee bill is huge and we only use it for routing and JWT checks. What else could be our front door?
    - We cannot see which outside callers hit which endpoints, or cut one off in one place. What should their traffic pass through?
  criteria:
    Policies: How well does it cover authentication, quotas and transformation?
    Operability: How little work is it to run and configure as code?
    Performance: How little latency does it add at our traffic?
    Cost: How affordable is it as calls and APIs grow?
  options:
    - name: Kong Gateway
      aliases: [Kong, Kong Konnect]
      what: A proxy whose plug-ins add authentication, rate limits and transformation.
      fits: APIs span environments and need many ready-made policies without tying them to one cloud.
      misfits: The needed plug-ins are in the paid edition, or simple routing is all that is required.
      hosting: either
      vendor: Kong
      can: [API keys, rate limiting, plug-ins, gRPC]
    - name: Amazon API Gateway
      aliases: [AWS API Gateway]
      what: A managed front door for HTTP and WebSocket APIs, integrated with Lambda and IAM.
      fits: The backend is on AWS, especially serverless, and nobody wants to run a proxy.
      misfits: Traffic is steadily heavy, or calls exceed its payload and time limits.
      hosting: managed
      vendor: Amazon
      licence: proprietary
      needs: [AWS]
      can: [API keys, rate limiting, WebSockets]
    - name: Plain reverse proxy (NGINX or Traefik)
      aliases: [NGINX, Traefik, HAProxy, reverse proxy]
      what: A general proxy terminates TLS and routes requests, leaving most policy to the services.
      fits: The only consumers are our own applications and routing is the main need.
      misfits: Outside developers need keys, plans, usage reports and a portal.
      hosting: self-hosted
      licence: open-source
      can: [routing, TLS termination, rate limiting, gRPC]
    - name: Azure API Management
      aliases: [APIM, Azure APIM]
      what: A managed gateway with policies, subscriptions and a developer portal.
      fits: The organisation is on Azure and publishes APIs to partners or many internal teams.
      misfits: Private networking needs a costly tier, or the team dislikes policies written in XML.
      hosting: managed
      vendor: Microsoft
      licence: proprietary
      needs: [Azure]
      can: [API keys, rate limiting, developer portal]
    - name: Apigee
      aliases: [Google Apigee, Apigee X]
      what: Google's API management suite covers products, analytics, portals and monetisation.
      fits: APIs are a business line with many outside consumers and formal governance.
      misfits: A small team needs only a light, inexpensive gateway.
      hosting: managed
      vendor: Google
      licence: proprietary
      needs: [Google Cloud]
      can: [API keys, rate limiting, developer portal, monetisation]
    - name: Envoy Gateway
      aliases: [Envoy, Envoy proxy]
      what: Envoy proxies are configured through the Kubernetes Gateway API.
      fits: Services run on Kubernetes and the team wants declarative routing with good gRPC support.
      misfits: A developer portal and consumer management are needed out of the box.
      hosting: self-hosted
      vendor: CNCF
      licence: open-source
      needs: [Kubernetes]
      can: [routing, rate limiting, gRPC, JWT validation]
    - name: Tyk
      aliases: [Tyk Gateway, Tyk Cloud]
      what: An open gateway with built-in keys and quotas, and a commercial dashboard and portal.
      fits: The team wants full API management that it can also run itself.
      misfits: The dashboard must be free, or running its Redis store is unwelcome.
      hosting: either
      vendor: Tyk
      can: [API keys, quotas, developer portal, gRPC]
    - name: Gateway in code (Spring Cloud Gateway or YARP)
      aliases: [Spring Cloud Gateway, YARP, Ocelot, custom gateway]
      what: The team builds its own gateway service on a proxy library.
      fits: Routing and authentication need custom logic in the team's usual language.
      misfits: Nobody wants to own critical edge code and rebuild standard management features.
      hosting: self-hosted
      licence: open-source
      can: [routing, custom filters]
  must_haves:
    - says:
        - It must include a developer portal
        - Partners sign up and get their API keys by self-service
        - We cannot issue credentials and documentation to each partner by hand
        - Outside developers must register and get their keys on their own
      cues: [portal, self-service, sign up, onboard, register, outside developers]
      fails: [Plain reverse proxy (NGINX or Traefik), Envoy Gateway, Gateway in code (Spring Cloud Gateway or YARP)]
      depends: [Kong Gateway, Tyk, Amazon API Gateway]
    - says:
        - It must proxy gRPC
        - gRPC services are exposed through the gateway
        - We cannot convert our gRPC services to JSON for the gateway's sake
        - Streaming RPCs must pass through over HTTP/2 end to end
      cues: [gRPC, HTTP/2, Protobuf, streaming RPC]
      fails: [Amazon API Gateway]
      depends: [Azure API Management, Apigee]
    - says:
        - Each consumer has its own key and quota
        - We need usage plans for each customer
        - One customer may not use up the allowance of another
        - Each paid plan has a monthly call allowance that must be enforced
      cues: [quota, usage plan, per consumer, per customer, API key, allowance, per tenant, paid plan]
      depends: [Plain reverse proxy (NGINX or Traefik), Envoy Gateway, Gateway in code (Spring Cloud Gateway or YARP)]
    - says:
        - API traffic must never leave our own network
        - We may not depend on a vendor's control plane
        - The gateway runs in an air-gapped data centre
      cues: [never leave, control plane, air-gap, own network]
      fails: [Amazon API Gateway, Azure API Management, Apigee]
    - says:
        - Nobody is available to patch and scale gateway servers
        - We cannot take on operating another proxy tier
        - The gateway must scale with no instances for us to look after
      cues: [patch, operating, look after, no instances]
      fails: [Plain reverse proxy (NGINX or Traefik), Envoy Gateway, Gateway in code (Spring Cloud Gateway or YARP)]
      depends: [Kong Gateway, Tyk]
    - says:
        - Requests with very large bodies must pass through
        - We cannot accept a payload cap of a few megabytes
        - Clients upload files of hundreds of megabytes through the API
      cues: [payload, megabytes, large bodies, upload]
      fails: [Amazon API Gateway]
      depends: [Apigee, Azure API Management]
    - says:
        - Gateway logic must be written in our own Java or C# code
        - We cannot maintain Lua plug-ins or XML policies
        - Custom filters must run in-process with our existing Spring or .NET libraries
      cues: [Lua, XML polic, in-process, own Java]
      fails: [Kong Gateway, Amazon API Gateway, Plain reverse proxy (NGINX or Traefik), Envoy Gateway]
      depends: [Azure API Management, Apigee, Tyk]

- topic: Aggregating APIs for clients
  type: integration_pattern
  asks:
    - Should we use a backend for frontend or GraphQL federation to combine our services for clients?
    - One screen has to call six services and is slow on mobile; where do we put the data together?
    - API composition layer between the front ends and microservices
    - How do web and mobile each get responses shaped for them from many backends?
    - The home screen fires fifteen requests at different microservices and joins the answers in JavaScript. Where should that be done?
    - Web, iOS and Android each repeat the logic that stitches orders, users and stock into one view. Should something on the server do it?
    - Several teams each run a GraphQL endpoint, and the front end wants one graph. How do we bring them together?
    - The phone app needs small tailored responses and the desktop site large ones, drawn from the same services. What goes in between?
    - Whenever we split a backend service, every app has to change which ones it calls to build a page. Do we need a layer for that?
  criteria:
    Client fit: How well does each client get what it needs in few round trips?
    Team autonomy: How freely can teams change their part without waiting for another?
    Operability: How little extra infrastructure must be run?
    Resilience: How well does it cope when one backend is slow or down?
  options:
    - name: Backend for frontend (BFF)
      aliases: [Backend for frontend, BFF, backends for frontends, experience API]
      what: Each kind of client has its own small server that calls services and shapes the result.
      fits: Clients differ markedly and their teams can own a server.
      misfits: Clients need much the same data, so logic and deployments are duplicated.
    - name: GraphQL federation (Apollo Federation)
      aliases: [GraphQL federation, Apollo Federation, supergraph, federated GraphQL, schema stitching]
      what: A router combines the schemas of many services into one graph and plans queries across them.
      fits: Many teams contribute connected data to many clients.
      misfits: There are few services, or nobody can govern the schema and run the router.
    - name: Aggregation in the API gateway
      aliases: [gateway aggregation, gateway composition, KrakenD]
      what: The gateway fans one request out to several services and merges the responses.
      fits: Composition is simple merging and a gateway is already in place.
      misfits: Business logic creeps into shared configuration that one team must approve.
    - name: Clients call services directly
      aliases: [client-side composition, direct client-to-service calls]
      what: Each client makes separate calls and combines the answers itself.
      fits: There are few services and the network is fast.
      misfits: Round trips are slow, or released apps would freeze the service boundaries.
    - name: Single GraphQL server
      aliases: [GraphQL gateway, monolithic GraphQL, GraphQL facade]
      what: One server offers a schema whose resolvers call the existing services.
      fits: One team wants flexible queries for clients without altering the backends.
      misfits: Many teams must change the schema and queue behind its owner.
    - name: Precomputed read model (CQRS)
      aliases: [Precomputed read model, materialised view service, denormalised view]
      what: A service listens to events and stores ready-made documents for each screen.
      fits: Reads are heavy, or must filter and sort across several services' data.
      misfits: Data must be current, or the services publish no events.
  must_haves:
    - says:
        - A screen loads with a single request
        - Clients must not make multiple round trips
        - The app cannot make a dozen calls to draw one page on a mobile network
        - Everything for the home screen must arrive in one response
      cues: [single request, one request, round trip, one call, one response, dozen calls, chatty]
      fails: [Clients call services directly]
    - says:
        - No additional service may be deployed
        - We cannot operate another tier
        - We have nobody to run a new layer between the apps and the services
        - It must be done with the gateway and services that we already deploy
      cues: [additional service, another tier, new service, extra hop, another service, new layer, already deploy]
      fails: [Backend for frontend (BFF), GraphQL federation (Apollo Federation), Single GraphQL server, Precomputed read model (CQRS)]
      depends: [Aggregation in the API gateway]
    - says:
        - Responses always show current data
        - Stale results are not acceptable
        - We may not show a balance that lags behind the owning service
        - Every response must be read live from the system of record
      cues: [stale, current data, up to date, eventual, lag, read live]
      fails: [Precomputed read model (CQRS)]
    - says:
        - Teams release API changes without a central owner
        - No shared layer may become a bottleneck for teams
        - Teams cannot queue behind a platform team to expose a field
        - Each domain team ships its own part of the API on its own schedule
      cues: [central, bottleneck, independently, autonom, queue behind, own schedule]
      depends: [Aggregation in the API gateway, Single GraphQL server, Precomputed read model (CQRS)]
    - says:
        - The gateway may hold no business logic
        - The platform team has refused response shaping in the shared gateway
        - The edge does only routing, authentication and rate limiting
      cues: [business logic, response shaping, only routing]
      fails: [Aggregation in the API gateway]
    - says:
        - Internal services may not be exposed to clients
        - Apps must not know how the back end is divided into services
        - Our services are reachable only on the private network
      cues: [exposed, private network, internal services, divided]
      fails: [Clients call services directly]
    - says:
        - All clients must share one API
        - We cannot maintain a separate back end for web, iOS and Android
        - Every front end uses the same schema and endpoint
      cues: [share one, separate back end, same schema, per client, unified]
      fails: [Backend for frontend (BFF)]
    - says:
        - Clients must keep using plain REST endpoints
        - Our teams cannot take on a new query language and schema
        - Responses must be cacheable by URL
      cues: [plain REST, query language, cacheable]
      fails: [GraphQL federation (Apollo Federation), Single GraphQL server]

- topic: Pushing live updates to clients
  type: integration_pattern
  asks:
    - Should we use WebSockets, server-sent events or polling for real-time updates?
    - Users have to refresh the page to see new information; how do we make it appear by itself?
    - Transport for server push to the browser
    - How do chat messages, progress and dashboard changes reach an open app as they happen?
    - Every open tab calls the server every two seconds on setInterval, and nearly always nothing has changed. Is there a better way?
    - Operators keep pressing F5 to see whether new tickets have arrived. How do we get them on screen straight away?
    - Our Socket.IO connections keep dropping behind corporate proxies, and we only ever send from server to browser. What should we use?
    - We want the marker on the map to move and the unread badge to change while the user watches. How does the page hear about it?
    - Replies in a conversation only show up after leaving the screen and coming back. How should they reach the app?
  criteria:
    Latency: How quickly does a change reach the user?
    Network compatibility: How well does it pass through proxies, firewalls and load balancers?
    Scalability: How cheaply does it serve many connected clients?
    Simplicity: How little code do reconnection and missed messages need?
  options:
    - name: WebSockets
      aliases: [WebSocket, Socket.IO, SignalR, Action Cable]
      what: A persistent connection carries messages in both directions.
      fits: Chat, games or shared editing send frequent messages each way.
      misfits: Updates flow only one way, and stateful connections would complicate scaling and deployment.
    - name: Server-sent events (SSE)
      aliases: [Server-sent events, SSE, EventSource, HTTP streaming]
      what: The server streams text events down one long HTTP response, and the browser reconnects by itself.
      fits: Notifications, progress or generated text flow from server to client.
      misfits: The client also sends frequently, data is binary, or proxies buffer responses.
    - name: Short polling
      aliases: [periodic polling, interval polling, client polling]
      what: The client asks for changes at a fixed interval.
      fits: A delay of several seconds is fine and the backend should stay stateless.
      misfits: Updates must be instant, or many idle clients would generate heavy traffic.
    - name: Long polling
      aliases: [Comet, hanging GET]
      what: The server holds each request until it has news, and the client then asks again.
      fits: Prompt updates must pass through networks that block streaming connections.
      misfits: Messages are frequent, so each pays for a new request.
    - name: Hosted realtime service (Pusher or Ably)
      aliases: [Pusher, Ably, PubNub, Azure Web PubSub, AWS AppSync Events]
      what: A provider holds the client connections and delivers what the backend publishes to channels.
      fits: The backend is serverless or the team wants presence and fan-out without running them.
      misfits: Data cannot pass through a third party, or connection fees grow too high.
      hosting: managed
      licence: proprietary
      can: [fan-out, presence, reconnection]
    - name: Push notifications (Web Push, FCM)
      aliases: [Push notifications, Web Push, Firebase Cloud Messaging, FCM, APNs]
      what: The platform's push service wakes the device or browser with a small message.
      fits: Occasional alerts must arrive while the application is closed.
      misfits: Updates are frequent, ordered or must arrive promptly and without permission prompts.
  must_haves:
    - says:
        - Messages flow both ways over one connection
        - We need full-duplex bidirectional communication
        - Clients cannot make a new HTTP request for each keystroke that they send
        - Browser and server both send many messages a second on the same channel
      cues: [both ways, bidirectional, bi-directional, duplex, two-way, both send, same channel]
      fails: [Server-sent events (SSE), Short polling, Long polling, 'Push notifications (Web Push, FCM)']
    - says:
        - Updates arrive in under a second
        - Changes must appear instantly
        - Users cannot wait several seconds for the next refresh
        - A new bid must be on every screen within 200 ms
      cues: [under a second, sub-second, instant, millisecond, latency, cannot wait]
      fails: [Short polling, 'Push notifications (Web Push, FCM)']
    - says:
        - Our servers cannot hold long-lived connections
        - The backend runs only short stateless requests
        - Our hosting cuts off any request after thirty seconds
        - The back end is short-lived functions that cannot keep a socket open
      cues: [long-lived, persistent connection, stateless, serverless, cuts off, socket open, short-lived]
      fails: [WebSockets, Server-sent events (SSE), Long polling]
    - says:
        - Updates arrive when the app is closed
        - Users are reached while the app is in the background
        - We cannot rely on the user having a tab open
        - People must be alerted while the phone is in their pocket
      cues: [closed, background, not running, locked, tab open, pocket]
      fails: [WebSockets, Server-sent events (SSE), Short polling, Long polling]
      depends: [Hosted realtime service (Pusher or Ably)]
    - says:
        - It must work behind proxies that block WebSockets
        - Corporate firewalls allow only plain HTTP
        - Customers' corporate networks refuse the connection upgrade
        - Only ordinary HTTP requests get through the hospital's network filter
      cues: [proxies, proxy, firewall, plain HTTP, upgrade, corporate network, ordinary HTTP]
      fails: [WebSockets]
      depends: [Server-sent events (SSE), Hosted realtime service (Pusher or Ably), 'Push notifications (Web Push, FCM)']
    - says:
        - Idle clients must not keep sending requests
        - We cannot have every open tab asking for changes on a timer
        - The server must push each change when it happens
      cues: [idle, timer, must push, no polling]
      fails: [Short polling]
      depends: [Long polling]
    - says:
        - Updates may not pass through a third party
        - Legal has refused to let an outside relay see customer data
        - Messages must stay within our own infrastructure
      cues: [third party, third-party, outside relay, own infrastructure]
      fails: [Hosted realtime service (Pusher or Ably), 'Push notifications (Web Push, FCM)']

- topic: Long-running API requests
  type: integration_pattern
  asks:
    - How should the API handle operations that take longer than a request timeout?
    - Generating the report takes minutes and the call times out; how does the caller get the result?
    - Asynchronous request-reply for slow endpoints
    - How does a client find out that the export it started has finished?
    - The load balancer returns 504 after sixty seconds although the import carries on, so callers never learn the outcome. How should the endpoint behave?
    - Users stare at a spinner for five minutes after pressing export, and lose the result if they close the tab. What should the call return?
    - We keep raising the HTTP timeout because one POST takes ever longer to answer. What should we do instead?
    - Our gateway cuts calls off at 29 seconds, but the conversion needs ten minutes. How does the client get its answer?
    - Callers submit a slow calculation and cannot tell whether it is queued, running or failed. How should the API let them follow it?
  criteria:
    Robustness: How well does the operation survive dropped connections and restarts?
    Client simplicity: How little must a caller implement?
    Feedback: How promptly does the caller learn of progress and completion?
    Server effort: How little extra state and infrastructure does it need?
  options:
    - name: Async job with status polling (202 Accepted)
      aliases: [Accept the job and poll its status, 202 Accepted, status polling, asynchronous request-reply, operation resource]
      what: The call returns a job address at once, which the client checks until the result is ready.
      fits: Callers of any kind need a dependable way to follow work lasting minutes or hours.
      misfits: Completion must be known instantly, or many waiting clients would flood the server.
    - name: Webhook callback on completion
      aliases: [Callback on completion, webhook callback, callback URL, completion webhook]
      what: The caller supplies an address to which the server posts the outcome.
      fits: Callers are servers and jobs are long or unpredictable.
      misfits: Callers are browsers, mobile apps or behind firewalls.
    - name: Streamed progress (SSE or WebSocket)
      aliases: [Stream progress over an open connection, server-sent events, SSE, WebSocket progress, streaming response]
      what: The server sends progress and partial results as it produces them.
      fits: A person is watching and partial output is useful.
      misfits: Work outlasts connections, and resuming would need a stored job anyway.
    - name: Synchronous call with a longer timeout
      aliases: [blocking request, increase the timeout, keep it synchronous]
      what: The request stays open until the work is done.
      fits: The work takes only somewhat longer than usual and we control every hop.
      misfits: Gateways cap the duration, or retries after a disconnection repeat the work.
      is_pitfall: true
    - name: Reply through a message queue
      aliases: [reply queue, request-reply messaging]
      what: The caller sends a command to a broker and receives a correlated reply later.
      fits: Callers are internal services that already use the broker.
      misfits: Callers are external or speak only HTTP.
  must_haves:
    - says:
        - The result survives a client disconnecting
        - Callers can close the page and collect the result later
        - Work may not be lost when a phone drops off the network
        - Users shut the tab and come back for the result the next day
      cues: [disconnect, close the, later, connection drop, come back, drops off]
      fails: [Synchronous call with a longer timeout]
      depends: [Streamed progress (SSE or WebSocket)]
    - says:
        - Callers cannot accept inbound connections
        - It must work for browsers and clients behind firewalls
        - Customers have refused to host a URL for us to call
        - Our callers are mobile apps and scripts behind NAT
      cues: [inbound, firewall, browser, public endpoint, behind NAT, host a URL]
      fails: [Webhook callback on completion]
      depends: [Reply through a message queue]
    - says:
        - No request may stay open beyond the gateway's timeout
        - The load balancer cuts off long requests
        - We cannot raise the load balancer's thirty-second limit
        - Every HTTP call must return within a few seconds although the job takes minutes
      cues: [timeout, time limit, stay open, cuts off, load balancer, return within]
      fails: [Synchronous call with a longer timeout]
      depends: [Streamed progress (SSE or WebSocket)]
    - says:
        - Users see progress while it runs
        - We must show a progress bar
        - We cannot leave people looking at a spinner for ten minutes
        - The screen must show how far the job has got
      cues: [progress, percent, partial result, spinner, how far]
      fails: [Synchronous call with a longer timeout]
      depends: [Webhook callback on completion, Reply through a message queue]
    - says:
        - Callers are told of completion without polling
        - We cannot have thousands of clients asking repeatedly whether a job is done
        - The result must be pushed the moment that it is ready
      cues: [without polling, no polling, repeatedly, pushed]
      fails: [Async job with status polling (202 Accepted)]
    - says:
        - Callers can make only short, ordinary HTTP requests
        - Partners cannot keep a socket open or connect to our broker
        - Clients use simple request-and-response tools with no streaming support
      cues: [ordinary HTTP, plain HTTP, socket open, broker, no streaming]
      fails: [Streamed progress (SSE or WebSocket), Synchronous call with a longer timeout, Reply through a message queue]

- topic: Notifying partners of events
  type: integration_pattern
  asks:
    - How should we deliver events to customers' and partners' systems?
    - Outside integrators keep calling our API to see whether anything changed; how do we tell them instead?
    - Outbound webhook delivery for third-party integrations
    - Do we build webhooks ourselves, use a service or offer an event feed?
    - Customers' scripts hit our orders endpoint every few seconds just to spot changes, and make up most of our traffic. How can we tell them?
    - We POST once to a customer's URL, and if their server is down they never hear about it. How should we deliver these?
    - Integrators want signed callbacks, a delivery log and a resend button. Do we make all that ourselves?
    - An enterprise client wants our status changes to land directly in their own SQS queue or event bus. What should we offer?
    - Partners learn of cancellations from an email and want their software to react automatically. How do we let them subscribe?
  criteria:
    Partner ease: How easily can a typical partner consume it?
    Reliability: How surely does a partner get every event despite its own outages?
    Timeliness: How soon does the partner learn of an event?
    Our effort: How little must we build, secure and support?
  options:
    - name: Signed webhooks built in-house
      aliases: [webhooks, HTTP callbacks, Standard Webhooks]
      what: Our workers post signed events to each partner's URL and retry on failure.
      fits: Partners expect the usual mechanism and we already have a job queue.
      misfits: We cannot invest in retries, delivery logs and guarding against hostile URLs.
    - name: Pollable event feed
      aliases: [events API, change feed, polling endpoint, Atom feed]
      what: Partners read an ordered list of events from their last position.
      fits: Partners need order and catch-up, or cannot expose an endpoint.
      misfits: Events are rare but urgent, so frequent polling is mostly wasted.
    - name: Webhook delivery service (Svix or Hookdeck)
      aliases: [Svix, Hookdeck, webhooks as a service]
      what: A dedicated product signs, sends, retries and logs webhooks, with a portal for recipients.
      fits: Many customers need dependable webhooks soon and want to debug deliveries themselves.
      misfits: There are only a few recipients, or another supplier in the data path is unwelcome.
      hosting: either
    - name: Delivery to a partner's queue or event bus
      aliases: [event destinations, partner event source, shared Kafka topic]
      what: Events are written to a broker or cloud queue from which the partner consumes.
      fits: A few sophisticated partners take very high volumes.
      misfits: Partners are small or varied, and access must be arranged for each.
    - name: Streaming API
      aliases: [WebSocket feed, SSE feed, firehose API]
      what: Partners keep a connection open to us and receive events down it.
      fits: Events are constant and latency matters, as with market data.
      misfits: Partners cannot run a permanent consumer, or events are infrequent.
  must_haves:
    - says:
        - Partners need not expose a public endpoint
        - Recipients cannot accept inbound connections
        - Our bank customers will not open their networks to calls from us
        - Recipients can make only outbound connections
      cues: [inbound, public endpoint, firewall, expose, outbound, open their]
      fails: [Signed webhooks built in-house]
      depends: [Webhook delivery service (Svix or Hookdeck)]
    - says:
        - Events are received in strict order
        - Partners must process events in sequence
        - A cancellation may never arrive before the order that it cancels
        - Partners must apply changes in the sequence in which they happened
      cues: [in order, strict order, ordering, sequence, arrive before, out of order]
      depends: [Signed webhooks built in-house, Webhook delivery service (Svix or Hookdeck), Delivery to a partner's queue or event bus]
    - says:
        - Events are pushed as they happen
        - Partners must not have to poll
        - Customers have refused to keep asking us for changes
        - Partners must hear of a payment within seconds
      cues: [push, poll, real time, real-time, within seconds, keep asking]
      fails: [Pollable event feed]
    - says:
        - Partners need only ordinary HTTP requests
        - Recipients must not need a broker client or a permanent connection
        - We cannot ask small merchants to run a queue client or hold a socket open
        - Integrators have nothing more than a basic web server
      cues: [ordinary HTTP, plain HTTP, broker, permanent connection, queue client, web server, socket]
      fails: [Delivery to a partner's queue or event bus, Streaming API]
    - says:
        - Event payloads may not pass through another supplier
        - Our contracts forbid adding a sub-processor
        - Customer data goes straight from our systems to the recipient
      cues: [supplier, sub-processor, subprocessor, third party, third-party]
      fails: []
      depends: [Webhook delivery service (Svix or Hookdeck)]
    - says:
        - Our systems may not call addresses that customers supply
        - Security has refused outbound requests to arbitrary URLs
        - Egress from production is limited to a fixed allow-list
      cues: [egress, arbitrary URL, SSRF, customers supply]
      fails: [Signed webhooks built in-house]
      depends: [Webhook delivery service (Svix or Hookdeck), Delivery to a partner's queue or event bus]
    - says:
        - Retries and delivery logs must come ready-made
        - We cannot spare engineers to build delivery infrastructure
        - Customers need a portal for resending failed deliveries from the first day
      cues: [ready-made, out of the box, spare engineers, portal]
      fails: [Signed webhooks built in-house, Streaming API]
    - says:
        - We may not send anything, since partners must fetch events themselves
        - Every transfer must be initiated by the partner
        - Recipients pull changes at their own pace
      cues: [initiated by, pull, own pace, fetch events]
      fails: [Signed webhooks built in-house, Webhook delivery service (Svix or Hookdeck)]
      depends: [Delivery to a partner's queue or event bus]

- topic: Large file uploads
  type: integration_pattern
  asks:
    - How should clients upload large files?
    - Big videos time out or exhaust the server's memory when users send them; how should we receive them?
    - Direct-to-storage uploads with presigned URLs
    - Should attachments pass through our API or go straight to the bucket?
    - A 5 GB upload fails at ninety per cent on poor Wi-Fi and has to start from zero. How should we accept such files?
    - Users get 413 Request Entity Too Large, and we keep raising client_max_body_size. What is the right way to take their files?
    - Our pods are killed for memory because they buffer each multipart form before copying it to S3. How should the bytes get there?
    - The app sends photos as base64 inside JSON and runs into the Lambda payload limit. How should it send them?
    - When a few people submit huge ZIP archives, all the web workers are tied up receiving them. Which route should the files take?
  criteria:
    Reliability: How well do uploads finish on slow or broken connections?
    Server load: How little bandwidth and memory do our servers spend?
    Control: How well can we authorise and inspect what is uploaded?
    Simplicity: How little client and server code does it need?
  options:
    - name: Presigned URL direct to object storage
      aliases: [presigned URL, pre-signed URLs, signed URL, SAS token, valet key]
      what: The API grants a short-lived address to which the client sends the file in one request.
      fits: Files are moderately large and should not touch the application servers.
      misfits: Content must be inspected before it is stored, or a failed transfer is too costly to restart.
    - name: Upload through the application server
      aliases: [multipart form upload, proxy upload, upload through the API]
      what: The client posts the file to our API, which streams it on to storage.
      fits: Files are small and must be checked or transformed on arrival.
      misfits: Large or slow uploads occupy servers and hit gateway limits.
    - name: Chunked multipart upload to object storage
      aliases: [S3 multipart upload, block blob upload, chunked upload]
      what: The client sends separately signed parts in parallel, and the store assembles them.
      fits: Files are very large and failed parts should be retried alone.
      misfits: Clients must stay simple, or files are too small to justify tracking parts.
    - name: Resumable upload protocol (tus)
      aliases: [tus, tusd, resumable uploads]
      what: An upload server records the offset reached so that a client can continue after interruption.
      fits: Mobile users on poor networks send large files, whatever the storage behind.
      misfits: The team does not want to run a server that carries all the bytes.
    - name: Hosted upload service (Uploadcare or Cloudinary)
      aliases: [Uploadcare, Cloudinary, Filestack, Transloadit]
      what: A provider supplies the upload widget, transfer and processing.
      fits: Media uploads with previews and conversion are needed quickly.
      misfits: Files are confidential, or volume makes the fees too high.
      hosting: managed
      licence: proprietary
  must_haves:
    - says:
        - An interrupted upload resumes where it stopped
        - Uploads must be resumable on flaky networks
        - Users cannot start a huge video again because the signal dropped
        - Field staff on poor connections must carry on from the last byte sent
      cues: [resum, interrupt, flaky, unreliable, signal, poor connection, carry on, start again]
      fails: [Presigned URL direct to object storage, Upload through the application server]
      depends: [Hosted upload service (Uploadcare or Cloudinary)]
    - says:
        - File contents must not pass through our servers
        - Uploads bypass the backend
        - Our API instances cannot be tied up carrying gigabytes
        - The bytes must go straight from the browser to storage
      cues: [pass through, bypass, our servers, bandwidth, tied up, straight from, directly to]
      fails: [Upload through the application server, Resumable upload protocol (tus)]
    - says:
        - Files are scanned before they reach any storage
        - We must inspect content before it is stored
        - Nothing unchecked may be written to a bucket, even for quarantine
        - We must validate the content before we store it
      cues: [scan, inspect, virus, malware, unchecked, validate, before we store]
      fails: [Presigned URL direct to object storage, Chunked multipart upload to object storage]
      depends: [Resumable upload protocol (tus), Hosted upload service (Uploadcare or Cloudinary)]
    - says:
        - Clients may talk only to our own API
        - Security has refused to make the bucket reachable from the internet
        - Object storage is accessible only from the private network
      cues: [only to our, reachable, private network, private endpoint]
      fails: [Presigned URL direct to object storage, Chunked multipart upload to object storage, Hosted upload service (Uploadcare or Cloudinary)]
    - says:
        - An upload must be one ordinary HTTP request
        - Partners cannot install an SDK or split files into parts
        - Devices can only send a whole file with a single call
      cues: [SDK, single call, one ordinary, split files]
      fails: [Chunked multipart upload to object storage, Resumable upload protocol (tus)]
