- topic: Front-end framework
  type: technology_selection
  asks:
    - Which JavaScript framework should we build the web front end with?
    - What do we write the screens of our web application in?
    - Adopt a front-end framework for the new user interface
    - Our jQuery pages have become unmaintainable, so what should replace them?
    - Should the web client use React, Vue or Angular?
    - Our screens are still on AngularJS, which gets no patches and puts off candidates. What do we rewrite them in?
    - We update the page with querySelector and innerHTML, and every new interaction breaks another. What should we adopt?
    - One product is in Vue, another in Ember, and developers cannot move between them. Which should we settle on?
    - We are backend developers who need an interactive customer portal without learning much JavaScript. What would suit us?
    - The API is ready, the browser UI hasn't been started, and the team is split between React and Svelte. How do we choose?
  criteria:
    Team familiarity: How quickly can our team, and those we hire, be productive in it?
    Ecosystem: How well do its libraries and tools cover what we need?
    Performance: How quickly do its pages load and respond?
    Maintainability: How well does a large code base hold up through years of upgrades?
  options:
    - name: React
      aliases: [ReactJS, React.js]
      what: A library that describes the interface as JSX components, leaving routing and data handling to other packages.
      fits: The team wants the widest choice of libraries and hires, or shares skills with React Native.
      misfits: The team wants one prescribed stack and does not want to choose and maintain many separate libraries.
      vendor: Meta
      licence: open-source
      can: [server rendering, native mobile renderer, large ecosystem]
    - name: Vue
      aliases: [Vue.js, VueJS, Nuxt]
      what: A reactive framework with single-file components, HTML templates, and an official router and store.
      fits: The team wants a gentle learning curve, or to add interactivity to existing pages gradually.
      misfits: The product depends on React-only libraries, or local hiring strongly favours other frameworks.
      licence: open-source
      can: [server rendering, incremental adoption, use without a build step]
    - name: Angular
      what: A complete TypeScript framework with routing, forms, an HTTP client and dependency injection built in.
      fits: Several teams build a large, long-lived business application and want the same conventions everywhere.
      misfits: The application is small, or the team cannot afford a steep learning curve and much ceremony.
      vendor: Google
      licence: open-source
      can: [server rendering, dependency injection, built-in forms, automated upgrades]
    - name: Svelte
      aliases: [SvelteKit]
      what: A compiler that turns concise components into JavaScript that updates the page directly.
      fits: Small downloads and little boilerplate matter more than the breadth of the ecosystem.
      misfits: The team needs many ready-made enterprise components or a large pool of experienced hires.
      licence: open-source
      can: [server rendering, small bundles, scoped styles]
    - name: Server templates with htmx or Hotwire
      aliases: [htmx, Hotwire, Alpine.js]
      what: The server renders HTML, and a small script swaps fragments of the page as users act.
      fits: A backend team builds forms and tables and wants no separate front-end application.
      misfits: The interface holds rich client state or must work without a connection.
      licence: open-source
      can: [server rendering, progressive enhancement, use without a build step]
    - name: Web components (Lit)
      aliases: [Web components, Lit, Stencil, custom elements]
      what: Browser-standard custom elements, usually written with a thin templating library.
      fits: Components must be embedded in pages built with several frameworks and outlive them.
      misfits: A whole application needs mature routing, forms and server rendering out of the box.
      licence: open-source
      can: [framework independence, style isolation, use without a build step]
    - name: Blazor
      aliases: [Blazor WebAssembly, Blazor Server]
      what: Components written in C# that run on the server or in the browser through WebAssembly.
      fits: A .NET team builds internal applications and shares models with its backend.
      misfits: Public pages cannot bear a large runtime download or a permanent connection to the server.
      vendor: Microsoft
      licence: open-source
      needs: [.NET]
      can: [server rendering, code shared with .NET]
  must_haves:
    - says:
        - The application must keep working offline
        - Users must be able to work without a network connection
        - We cannot make a round trip to the server for every click, as sites have no signal
        - Inspectors fill in screens for hours with no connectivity
      cues: [offline, without a network, no connection, disconnected, no signal, connectivity]
      fails: [Server templates with htmx or Hotwire]
      depends: [Blazor]
    - says:
        - It must work without a build step
        - We can only add a script tag to existing pages
        - We may not add Node or npm to our toolchain
        - Scripts are served exactly as they are written, with nothing compiled
      cues: [build step, script tag, no bundler, no compil, npm, toolchain]
      fails: [Angular, Svelte, Blazor]
      depends: [React]
    - says:
        - It must use our existing React components
        - Code must be shared with our React Native app
        - We cannot rewrite the company design system, which is React only
        - Every product has to use the shared React component library
      cues: [React components, React Native, existing React, React only, React component]
      fails: [Vue, Angular, Svelte, Server templates with htmx or Hotwire, Web components (Lit), Blazor]
    - says:
        - The interface must be written in TypeScript
        - Components must be type-checked with TypeScript
        - We may not write screens in untyped templates or in C#
        - Company policy is strict TypeScript for all browser code
      cues: [TypeScript, TSX, type-checked]
      fails: [Server templates with htmx or Hotwire, Blazor]
    - says:
        - Routing and state handling must come from the framework's own team
        - We cannot assemble and maintain a stack of third-party libraries
        - We need one official, batteries-included way to build an application
      cues: [batteries, assemble, official, opinionated, first-party]
      fails: [React, Web components (Lit)]
      depends: [Vue, Svelte]
    - says:
        - Developers must build screens without writing JavaScript
        - We cannot staff a separate JavaScript front end
        - The team is all backend developers, and screens stay in our server language
      cues: [without writing JavaScript, backend developers, server language, separate JavaScript]
      fails: [React, Vue, Angular, Svelte, Web components (Lit)]

- topic: Web rendering strategy
  type: architecture_style
  asks:
    - Should pages be rendered on the server, in the browser or at build time?
    - Visitors stare at a blank page and search engines miss our content, so where should the HTML be produced?
    - Choose between a single-page application and server-side rendering
    - Should the site be an SPA, a multi-page application or statically generated?
    - View source shows just an empty div, so Google and link previews see nothing. What should we change?
    - On cheap phones people watch a spinner for six seconds until the JavaScript draws anything. How should we deliver pages?
    - The server rebuilds the same marketing pages for every visitor, though they change weekly. Could they be made ahead of time?
    - Every click in our logged-in tool reloads the whole page and loses the scroll position. Should the browser do more of the work?
    - Pre-generating eighty thousand pages takes an hour, so one corrected price goes live far too late. What is the alternative?
  criteria:
    First load: How soon does a new visitor see useful content?
    Discoverability: How well can search engines and link previews read the pages?
    Interactivity: How well does it support a rich, stateful interface?
    Simplicity: How little is there to build, host and debug?
  options:
    - name: Single-page application (client-side rendering)
      aliases: [SPA, CSR, single-page application, single-page app, client-side rendering]
      what: The browser downloads a JavaScript application, which fetches data and draws every screen.
      fits: Signed-in users spend long sessions in an interactive tool backed by an API.
      misfits: Public content must rank in search or appear quickly on slow devices.
      can: [static hosting, rich interactivity, offline use]
    - name: Server-side rendering (SSR) with hydration
      aliases: [Server-side rendering with hydration, SSR, server-side rendering, isomorphic rendering, universal rendering]
      what: A server renders components to HTML for each request, and the browser then makes them interactive.
      fits: Public pages are fresh or personalised and need both search visibility and rich interaction.
      misfits: Everything sits behind a login, so rendering servers and hydration bugs bring little return.
      can: [search indexing, personalised pages, rich interactivity]
    - name: Static site generation (SSG)
      aliases: [Static site generation, SSG, pre-rendering, Jamstack, static site]
      what: Every page is built to HTML ahead of time and served as a file.
      fits: Content is the same for everyone and changes only when somebody publishes.
      misfits: Pages differ by user, change constantly or are too numerous to rebuild.
      can: [static hosting, search indexing, CDN caching]
    - name: Server-rendered templates (multi-page application)
      aliases: [MPA, multi-page application, server-rendered templates, HTML over the wire]
      what: The backend returns a complete page from templates, with a little script added where it helps.
      fits: The product is mostly forms and content, built by one full-stack team.
      misfits: Screens need heavy client state, instant transitions or offline use.
      can: [search indexing, personalised pages, progressive enhancement]
    - name: Incremental static regeneration (ISR)
      aliases: [Incremental static regeneration, ISR, on-demand revalidation]
      what: Pre-rendered pages are cached, and rebuilt one at a time when they expire or their content changes.
      fits: A large catalogue changes often, and slightly stale pages are acceptable.
      misfits: Every response must be current or personalised, or the host serves only files.
      can: [search indexing, CDN caching, updates without a full rebuild]
    - name: Islands architecture (Astro)
      aliases: [Islands architecture, partial hydration, Astro islands]
      what: Pages are plain HTML in which only separate interactive components load JavaScript.
      fits: A content site has a few interactive widgets and a tight script budget.
      misfits: Most of each screen is interactive and shares state across navigation.
      can: [search indexing, small bundles, static hosting]
  must_haves:
    - says:
        - Search engines must be able to index every public page
        - SEO and link previews must work
        - We cannot serve an empty HTML shell to Googlebot
        - Most customers reach our product pages through organic search
      cues: [SEO, search engine, crawl, link preview, indexable, Googlebot, organic, Open Graph]
      depends: [Single-page application (client-side rendering)]
    - says:
        - It must be served as static files with no application server
        - We can only host on a CDN or a storage bucket
        - Operations has refused to run a rendering server
        - The site is deployed by copying files to object storage
      cues: [static files, static hosting, CDN, bucket, no server, object storage, rendering server]
      fails: [Server-side rendering (SSR) with hydration, Server-rendered templates (multi-page application), Incremental static regeneration (ISR)]
    - says:
        - Pages must work with JavaScript turned off
        - The service must follow progressive enhancement
        - We may not depend on scripts to show content or submit forms
        - Pages must be usable when the script bundle is blocked or fails to load
      cues: [without JavaScript, JavaScript turned off, JavaScript disabled, progressive enhancement, fails to load, depend on scripts]
      fails: [Single-page application (client-side rendering)]
      depends: [Server-side rendering (SSR) with hydration, Islands architecture (Astro)]
    - says:
        - Each page must show current data for the signed-in user
        - Content is personalised on every request
        - We cannot show cached or pre-built pages with stale balances
        - Every visitor sees their own live account data
      cues: [personalis, personaliz, signed-in, per user, every request, stale, live account]
      fails: [Static site generation (SSG), Incremental static regeneration (ISR)]
      depends: [Islands architecture (Astro)]
    - says:
        - The application must work offline
        - Users must be able to carry on without a connection
        - We cannot contact the server on each navigation, as users often have no signal
        - Drivers keep using the screens in areas with no coverage
      cues: [offline, without a connection, disconnected, no signal, no coverage]
      fails: [Server-rendered templates (multi-page application)]
      depends: [Server-side rendering (SSR) with hydration, Static site generation (SSG), Incremental static regeneration (ISR), Islands architecture (Astro)]
    - says:
        - Moving between screens must never reload the page
        - We cannot lose in-memory state or interrupt playback on navigation
        - It must feel like a desktop application, with instant transitions
      cues: [reload, instant transitions, in-memory state, app-like]
      fails: [Server-rendered templates (multi-page application)]
      depends: [Islands architecture (Astro), Static site generation (SSG)]
    - says:
        - Published changes must appear without rebuilding the site
        - Editors cannot wait for a build and deployment to fix a headline
        - Millions of pages change all day and cannot be built in advance
      cues: [rebuild, wait for a build, built in advance, build time]
      fails: [Static site generation (SSG)]
      depends: [Islands architecture (Astro)]

- topic: React meta-framework
  type: technology_selection
  asks:
    - Which React meta-framework should provide routing, data loading and server rendering?
    - We have settled on React, so what do we build the application around?
    - Replace Create React App as the base of our React application
    - Do we need Next.js, or is a plain React app enough?
    - react-scripts is deprecated and we have bolted on our own routing and code splitting. What should the app sit on now?
    - We maintain a home-made Express server calling renderToString, and it breaks with each React upgrade. What could take over?
    - The Next.js App Router's caching keeps surprising us, and hosting outside Vercel is awkward. What else is there?
    - Our Gatsby site's plugins are abandoned, but we want to keep the React components. Where do we take them?
    - We are starting a React project and want file-based routes, nested layouts and server actions ready-made. Which starter should we pick?
  criteria:
    Rendering choices: How well does it support the mix of static, server and client rendering that we need?
    Portability: How easily does it run on our own hosting?
    Maturity: How stable and widely supported is it?
    Simplicity: How easy are its routing, caching and data loading to understand?
  options:
    - name: Next.js
      aliases: [NextJS, Next.js App Router]
      what: A full-stack React framework with file-based routes, server components and several rendering modes.
      fits: A public product needs server rendering, static pages and plenty of ready integrations.
      misfits: A simple signed-in app gains little from its complex caching, or must be easy to host anywhere.
      vendor: Vercel
      licence: open-source
      needs: [React]
      can: [server rendering, static export, server components, API routes]
    - name: React Router framework mode (Remix)
      aliases: [Remix, React Router framework mode]
      what: A framework of nested routes whose loaders and actions use standard requests and forms.
      fits: The application is full of forms and data changes, or already uses React Router.
      misfits: The team wants built-in image optimisation and incremental regeneration of static pages.
      vendor: Shopify
      licence: open-source
      needs: [React]
      can: [server rendering, progressive enhancement, nested routes, static export]
    - name: Vite + React single-page app (SPA)
      aliases: [Vite single-page app, Vite, Vite with React, React SPA, plain React]
      what: A client-only React application built by Vite, with a router of the team's choosing.
      fits: The application sits behind a login and calls a separate API.
      misfits: Pages need server rendering for search visibility or a fast first view.
      licence: open-source
      needs: [React]
      can: [static export, fast development server]
    - name: TanStack Start
      what: A full-stack framework built on TanStack Router, with typed routes and server functions.
      fits: An interactive application wants types from URL to server, with optional server rendering.
      misfits: The team needs a long production record and a large body of integrations.
      licence: open-source
      needs: [React]
      can: [server rendering, typed routes, server functions]
    - name: Astro
      what: A content-first framework that outputs HTML and loads React only for interactive islands.
      fits: The site is mostly marketing pages, articles or documentation.
      misfits: The product is a dashboard whose screens share much client state.
      licence: open-source
      can: [static export, server rendering, content collections]
  must_haves:
    - says:
        - Pages must be rendered on the server
        - Public pages must arrive as HTML for search engines
        - We cannot send crawlers a blank page that fills in later
        - Product pages must show their content before any script runs
      cues: [SSR, server render, server-side, on the server, SEO, search engine, crawler, blank page]
      fails: [Vite + React single-page app (SPA)]
    - says:
        - It must deploy as static files
        - We cannot run a Node.js server in production
        - Operations has refused to run a JavaScript process in production
        - The build output is copied to a bucket behind a CDN
      cues: [static files, static export, static hosting, Node.js server, bucket, CDN]
      depends: [Next.js, React Router framework mode (Remix), TanStack Start]
    - says:
        - Backend endpoints must live in the same application
        - It must provide API routes or server functions
        - We cannot deploy a separate API service
        - Webhooks and form handlers ship in the same project as the pages
      cues: [API routes, server functions, endpoints, full-stack, separate API, form handlers]
      fails: [Vite + React single-page app (SPA)]
    - says:
        - It must support React Server Components
        - We depend on RSC
        - We cannot give up the server components that we have already written
        - Data-heavy components must run only on the server and send no script
      cues: [server components, RSC, server actions]
      fails: [Vite + React single-page app (SPA), Astro]
      depends: [React Router framework mode (Remix), TanStack Start]
    - says:
        - It must build with Vite
        - We cannot give up our Vite plugins and configuration
        - Every front end in the company shares one Vite toolchain
      cues: [Vite plugin, with Vite, Vite toolchain, Vite config]
      fails: [Next.js]
    - says:
        - Image optimisation and incremental page regeneration must be built in
        - We cannot build our own image resizing and page revalidation
        - Static pages must refresh on demand through the framework's own ISR
      cues: [ISR, regeneration, revalidat, image optimi]
      fails: [React Router framework mode (Remix), Vite + React single-page app (SPA)]
      depends: [TanStack Start, Astro]
    - says:
        - The framework must have years of production use
        - We may not adopt young or pre-release frameworks
        - The architecture board approves only mature, widely deployed tools
      cues: [mature, pre-release, beta, production use, proven]
      fails: [TanStack Start]

- topic: Client state management
  type: design_pattern
  asks:
    - How should we manage shared state in the front end?
    - Components pass data down through many layers and screens get out of step, so where should that data live?
    - Choose a state management library for the web client
    - Do we need a global store such as Redux, or is context enough?
    - The basket count in the header disagrees with the basket page because each keeps its own copy. Where should it live?
    - Adding one toggle means touching actions, reducers and selectors in five files. Is there something lighter?
    - One giant context provider re-renders the entire app whenever a filter changes. What should we use instead?
    - We thread the current user and selection through eight levels of props. How should components share them?
    - Our panels talk through window globals and custom events, and now users want undo. How do we keep track of what changed?
  criteria:
    Simplicity: How little boilerplate and learning does it take?
    Predictability: How easily can we trace and test a change of state?
    Rendering efficiency: How well does it avoid needless re-rendering?
    Scalability: How well does it stay organised as the application and team grow?
  options:
    - name: Redux (Redux Toolkit)
      aliases: [Redux, Redux Toolkit, RTK, NgRx, Flux]
      what: One central store, changed only by actions that pass through pure reducers.
      fits: Many developers share complex state and need strict conventions and a history of changes.
      misfits: The application is small, or most of its state is merely cached server data.
      licence: open-source
      can: [time-travel debugging, middleware, selectors]
    - name: Component state with React Context
      aliases: [React Context, Context API, useReducer, useState, local component state]
      what: State stays in components, and the framework's own context passes shared values down.
      fits: Little is shared beyond slowly changing values such as the user and theme.
      misfits: Shared values change often, since every consumer of a context renders again.
      needs: [React]
      can: [no extra dependency, state scoped to a subtree]
    - name: Lightweight store (Zustand, Pinia)
      aliases: [Zustand, Pinia]
      what: Small stores hold values and update functions, and components subscribe to the parts they use.
      fits: The team wants shared state with very little ceremony.
      misfits: A large team needs the library itself to enforce structure and conventions.
      licence: open-source
      can: [selectors, persistence, access outside components]
    - name: Observables or signals (MobX)
      aliases: [MobX, Valtio, Angular signals, Preact Signals]
      what: Reactive values track who reads them and update those readers automatically.
      fits: A rich domain model has many derived values that change frequently.
      misfits: The team wants explicit, immutable updates that are easy to trace.
      licence: open-source
      can: [fine-grained updates, computed values]
    - name: Atomic state (Jotai)
      aliases: [Jotai, Nano Stores]
      what: State is split into small atoms from which other atoms are derived.
      fits: An editor or dashboard has many independent values that update separately.
      misfits: The team wants one place in which to inspect all state and its changes.
      licence: open-source
      can: [fine-grained updates, computed values]
    - name: Server-state cache (TanStack Query) with local state
      aliases: [Server-state cache with local state, TanStack Query, React Query, SWR]
      what: A query library caches remote data, and the rest stays in components or the URL.
      fits: Nearly all shared state is a copy of what the server holds.
      misfits: There is substantial client-only state, such as a document being edited.
      licence: open-source
      can: [caching, background refresh, optimistic updates]
    - name: State machines (XState)
      aliases: [XState, statecharts]
      what: Behaviour is modelled as explicit states and the events allowed to move between them.
      fits: Multi-step flows have rules about what may happen next.
      misfits: The state is plain data, for which the modelling and learning effort is wasted.
      licence: open-source
      can: [explicit transitions, visualisation]
  must_haves:
    - says:
        - We must be able to replay state changes when debugging
        - It must support time-travel debugging
        - We cannot debug customer reports without the history of actions
        - Developers step backwards through every change to the store
      cues: [time-travel, time travel, replay, action log, history of actions, step backwards]
      fails: [Component state with React Context, Server-state cache (TanStack Query) with local state]
      depends: ['Lightweight store (Zustand, Pinia)', Observables or signals (MobX), Atomic state (Jotai), State machines (XState)]
    - says:
        - It must add no third-party dependency
        - We may only use what is built into the framework
        - Security has refused any further npm packages
        - State handling must use only what React itself ships
      cues: [dependency, dependencies, built into, built-in, extra library, npm package]
      fails: [Redux (Redux Toolkit), 'Lightweight store (Zustand, Pinia)', Atomic state (Jotai), Server-state cache (TanStack Query) with local state, State machines (XState)]
      depends: [Observables or signals (MobX)]
    - says:
        - State must be readable outside components
        - Plain modules must be able to update the store
        - We cannot be limited to hooks for reading shared values
        - Our WebSocket handler and HTTP interceptors read and write the state
      cues: [outside components, outside React, plain modules, non-React, interceptor, WebSocket handler]
      fails: [Component state with React Context]
    - says:
        - Frequent updates must not re-render unrelated components
        - It must cope with high-frequency changes
        - We cannot redraw the whole tree each time a price ticks
        - Values change many times a second, and only the affected cells may update
      cues: [re-render, rerender, high-frequency, frequent updates, times a second, whole tree]
      depends: [Component state with React Context]
    - says:
        - Every change must go through a named action
        - Components may not mutate or set shared state directly
        - The library must enforce one update pattern across all our teams
      cues: [named action, mutate, enforce, dispatch]
      fails: [Atomic state (Jotai), Server-state cache (TanStack Query) with local state]
      depends: [Component state with React Context, 'Lightweight store (Zustand, Pinia)', Observables or signals (MobX)]
    - says:
        - State must be immutable plain data
        - We may not use proxies or mutable observable objects
        - Snapshots of the state are compared by reference and serialised as they are
      cues: [immutable, proxies, plain data, serialis, serializ]
      fails: [Observables or signals (MobX)]
      depends: ['Lightweight store (Zustand, Pinia)']
    - says:
        - Adding a piece of state must need almost no boilerplate
        - The team has refused to write actions and reducers for every value
        - A shared value must take only a few lines to declare
      cues: [boilerplate, reducers, ceremony, few lines]
      fails: [Redux (Redux Toolkit), State machines (XState)]

- topic: Client data fetching
  type: integration_pattern
  asks:
    - How should the front end fetch and cache data from our API?
    - Every screen has its own loading code and shows stale results after a save, so what should replace it?
    - Adopt a data-fetching library for server state in the web client
    - How do components call the backend and handle loading, errors and refetching?
    - The network tab shows the same GET fired five times as one page mounts. How do we avoid that?
    - Each component has a useEffect with Axios and its own isLoading and error flags. What should we use instead?
    - After editing a record, users must press F5 before the list shows the change. How should screens refresh?
    - A slow earlier response overwrites the newer one when people switch filters quickly. What should manage these requests?
    - Going back to a list shows a spinner and downloads everything again, and we want infinite scroll and optimistic updates. What would help?
  criteria:
    Caching: How well does it avoid repeated requests while keeping data fresh?
    API fit: How naturally does it work with our kind of API?
    Simplicity: How little code and learning does each request take?
    Mutations: How well does it handle writes, invalidation and optimistic updates?
  options:
    - name: TanStack Query (React Query)
      aliases: [TanStack Query, React Query, Vue Query]
      what: A cache of asynchronous results by key, with refetching, retries and invalidation.
      fits: Many screens read and change data from REST or RPC endpoints.
      misfits: One entity appears in many queries and must update everywhere automatically.
      licence: open-source
      can: [request deduplication, optimistic updates, pagination, offline mutations]
    - name: SWR
      what: A small React hook that returns cached data and revalidates it in the background.
      fits: The application mostly reads data and wants a minimal API.
      misfits: Complex writes need detailed control over invalidation and the cache.
      vendor: Vercel
      licence: open-source
      needs: [React]
      can: [request deduplication, background refresh, optimistic updates]
    - name: Plain fetch or Axios
      aliases: [Fetch API, Axios, native fetch, HttpClient]
      what: Components or a thin service layer make HTTP calls and track the results themselves.
      fits: There are few requests and their results are not shared between screens.
      misfits: The team would end up writing its own caching, retries and race handling.
      can: [full control, small footprint]
    - name: RTK Query
      aliases: [Redux Toolkit Query]
      what: Endpoints declared in one place generate hooks whose results are cached in the Redux store.
      fits: The application already uses Redux Toolkit.
      misfits: There is no other reason to bring in Redux.
      licence: open-source
      needs: [Redux]
      can: [invalidation by tag, OpenAPI code generation, optimistic updates]
    - name: GraphQL client (Apollo, Relay, urql)
      aliases: [Apollo Client, Relay, urql]
      what: Components declare GraphQL queries, and the client caches the results, usually by entity.
      fits: The backend speaks GraphQL and the same entities appear on many screens.
      misfits: The API is REST, or the cache's configuration outweighs its benefit.
      licence: open-source
      needs: [GraphQL]
      can: [normalised cache, subscriptions, generated types]
    - name: Route loaders or server components
      aliases: [route loaders, React Server Components, RSC]
      what: The framework loads each route's data before rendering it, often on the server.
      fits: Data follows navigation, and the application already uses a full-stack framework.
      misfits: Widgets poll or refresh independently, or data must be available offline.
      can: [parallel loading, server rendering, credentials kept on the server]
  must_haves:
    - says:
        - It must work with our REST API
        - The backend offers only REST endpoints
        - The backend team has refused to add a GraphQL layer
        - All our services expose plain JSON endpoints described in OpenAPI
      cues: [REST, OpenAPI, no GraphQL]
      fails: ['GraphQL client (Apollo, Relay, urql)']
    - says:
        - Responses must be cached and duplicate requests merged
        - Caching must come built in
        - We cannot hit the API again for each widget that shows the same data
        - Going back to a screen must show the previous result at once
      cues: [cached, caching, dedup, duplicate requests, same data, stale-while-revalidate]
      fails: [Plain fetch or Axios]
      depends: [Route loaders or server components]
    - says:
        - It must have a normalised cache
        - A changed entity must update in every query automatically
        - We cannot invalidate each list by hand when a record is edited
        - Each entity is stored once by its ID and shared by all views
      cues: [normalised, normalized, every query, stored once, entity]
      fails: [TanStack Query (React Query), SWR, Plain fetch or Axios, RTK Query, Route loaders or server components]
    - says:
        - Changes made offline must be queued and sent later
        - Writes must survive a lost connection
        - We may not lose a save when the signal drops
        - Edits made in a tunnel are sent when the network returns
      cues: [offline, lost connection, reconnect, signal drops, network returns]
      fails: [Plain fetch or Axios, Route loaders or server components]
      depends: [SWR, RTK Query, 'GraphQL client (Apollo, Relay, urql)']
    - says:
        - It must not bring in a global store
        - We are removing Redux and may not add to it
        - The application has no Redux store and will not get one
      cues: [global store, Redux]
      fails: [RTK Query]
    - says:
        - Fetching must add no third-party dependency
        - We may not add another npm package to load data
        - Only browser APIs and the framework itself are allowed
      cues: [third-party dependenc, npm package, extra library, browser APIs]
      fails: [TanStack Query (React Query), SWR, RTK Query, 'GraphQL client (Apollo, Relay, urql)']
      depends: [Plain fetch or Axios]

- topic: Splitting a front end between teams
  type: architecture_style
  asks:
    - Should we adopt micro-frontends, and how should they be composed?
    - Several teams work on one web application and hold up each other's releases, so how do we divide it?
    - Split the front-end monolith into independently deployed parts
    - How do we combine user interfaces owned by different teams into one portal?
    - Six squads share one single-page app, and a bug in one tab rolls back everybody's release. How can they ship separately?
    - We acquired a product written in Angular and must show it inside our React shell under one menu. How do we join them?
    - Changing the shared header means asking every team to bump a package and redeploy their pages. Is there a better arrangement?
    - Our portal stitches departments' apps together with iframes, and deep links and dialogs misbehave. What else could we do?
    - Forty UI developers tread on each other in one code base and must all upgrade on the same day. How should we carve it up?
  criteria:
    Team autonomy: How freely can each team build and release its part?
    User experience: How fast and consistent does the whole feel?
    Isolation: How well is each part protected from the others' faults and styles?
    Simplicity: How little integration tooling must we maintain?
  options:
    - name: Micro-frontends with Module Federation
      aliases: [Module Federation, Native Federation, micro-frontends, single-spa]
      what: A shell loads separately deployed JavaScript modules at run time and shares common libraries.
      fits: Many teams must release independently into one seamless application.
      misfits: There are few teams, so version conflicts and run-time failures cost more than autonomy returns.
      can: [independent deployment, shared dependencies, composition within a page]
    - name: Modular front-end monolith
      aliases: [monolithic frontend, single frontend application, modular monolith]
      what: One application is built and deployed as a whole, with feature modules owned by teams.
      fits: Teams share a framework and can share a release pipeline.
      misfits: Teams need their own release schedules or different frameworks.
      can: [consistent experience, atomic refactoring, optimised bundles]
    - name: Route-based split into separate apps (multi-zones)
      aliases: [Separate applications by route, multi-zones, path-based routing, vertical split]
      what: A proxy sends each URL path to a different, complete application.
      fits: The product divides into areas between which users seldom move.
      misfits: Several teams contribute to one screen, or full page loads between areas are unacceptable.
      can: [independent deployment, mixed frameworks, fault isolation]
    - name: Iframes
      aliases: [iframe, iframe embedding]
      what: A host page embeds each application as a separate document and exchanges messages with it.
      fits: Legacy or third-party applications must be embedded with strong isolation.
      misfits: Deep links, dialogs, responsive layout and accessibility must work seamlessly across parts.
      can: [independent deployment, sandboxing, mixed frameworks]
    - name: Web components
      aliases: [custom elements]
      what: Each team publishes a script defining custom elements that the host page places.
      fits: Teams using different frameworks contribute widgets to the same pages.
      misfits: Parts share much state, need server rendering or cannot afford duplicate framework downloads.
      can: [independent deployment, style isolation, mixed frameworks]
    - name: Build-time integration (npm packages)
      aliases: [Build-time packages, build-time integration, npm packages]
      what: Teams publish versioned packages that one host application installs and bundles.
      fits: Teams want their own repositories but accept a common release.
      misfits: A change must reach users without rebuilding and redeploying the host.
      can: [versioned interfaces, optimised bundles]
    - name: Server-side composition
      aliases: [edge-side includes, ESI, server-side includes, Podium]
      what: A server or CDN assembles each page from HTML fragments served by different teams.
      fits: Public pages with several owners need a fast first view and search visibility.
      misfits: The interface is highly interactive, or nobody can run the composition layer.
      can: [independent deployment, server rendering, fragment caching]
  must_haves:
    - says:
        - Each team must deploy its part independently
        - A release must not require rebuilding the host
        - No team may be held up by a shared release train
        - Each squad ships its screens to production from its own pipeline
      cues: [independent, rebuild, own schedule, separately, release train, own pipeline]
      fails: [Modular front-end monolith, Build-time integration (npm packages)]
    - says:
        - Teams must be able to use different frameworks
        - Angular and React parts must coexist
        - We cannot force the acquired team to rewrite its Vue application
        - The old Angular screens will run beside the new React ones for years
      cues: [different frameworks, coexist, framework-agnostic, any framework, acquired, run beside]
      fails: [Modular front-end monolith]
      depends: [Micro-frontends with Module Federation, Build-time integration (npm packages)]
    - says:
        - Untrusted code must be sandboxed from the host page
        - Third-party parts must not read our page or session
        - Partner code may not touch our DOM, cookies or tokens
        - Plug-ins written by outsiders run in a separate origin
      cues: [untrusted, sandbox, third-party, partner code, separate origin]
      fails: [Micro-frontends with Module Federation, Modular front-end monolith, Web components, Build-time integration (npm packages), Server-side composition]
      depends: [Route-based split into separate apps (multi-zones)]
    - says:
        - Navigation must not reload the page
        - Moving between areas must feel seamless
        - Product has refused a white flash when users change section
        - The shell and its state stay in place as users move between areas
      cues: [reload, seamless, full page load, white flash, stay in place]
      fails: [Route-based split into separate apps (multi-zones)]
      depends: [Server-side composition, Iframes]
    - says:
        - The whole interface must be tested and released as one artefact
        - We may not load code at run time that was not in the approved build
        - Auditors sign off a single versioned bundle
      cues: [one artefact, one artifact, approved build, single versioned, remote code]
      fails: [Micro-frontends with Module Federation, Route-based split into separate apps (multi-zones), Iframes, Server-side composition]
      depends: [Web components]
    - says:
        - Parts must share one document for dialogs, focus and layout
        - We may not embed screens in frames
        - Our security headers forbid framing any page
      cues: [frames, framing, X-Frame-Options, frame-ancestors, one document]
      fails: [Iframes]

- topic: JavaScript bundler
  type: technology_selection
  asks:
    - Which bundler should build our JavaScript and other front-end assets?
    - Every saved change takes ages to show in the browser, so what should build the front end?
    - Migrate the front-end build from webpack to a faster tool
    - What should compile and package our TypeScript and CSS for the browser?
    - The dev server takes two minutes to start and hot reload takes ten seconds. What should we switch to?
    - Nobody understands our 900-line webpack.config.js with its loaders and Babel plugins. What could replace it?
    - A Gulp script concatenates and minifies everything into one huge file, with no tree shaking. What should do this job?
    - We need to emit our library as both ESM and CommonJS, with source maps. What should build it?
    - The production asset build dies with 'JavaScript heap out of memory' while splitting chunks. Is there a better tool?
  criteria:
    Speed: How fast are builds and hot updates?
    Ecosystem: How well do its plugins cover our frameworks and assets?
    Configuration: How little set-up and migration does it need?
    Output: How small and well split are its bundles?
  options:
    - name: Vite
      what: A development server and production build tool with defaults for most front-end frameworks.
      fits: The team wants quick feedback and little configuration for a web application.
      misfits: The build depends heavily on custom webpack loaders and plugins.
      licence: open-source
      can: [hot module replacement, code splitting, library builds]
    - name: webpack
      what: A highly configurable bundler with a very large collection of loaders and plugins.
      fits: An existing build has unusual needs that its plugins already meet.
      misfits: Slow builds and intricate configuration are costing the team time.
      licence: open-source
      can: [hot module replacement, code splitting, Module Federation]
    - name: esbuild
      what: A very fast native bundler and transpiler with a deliberately small feature set.
      fits: Server code, functions or simple assets need fast builds.
      misfits: An application needs hot module replacement or fine control over chunks.
      licence: open-source
      can: [fast builds, minification, library builds]
    - name: Rspack
      aliases: [Rsbuild]
      what: A bundler written in Rust that accepts most webpack configuration and plugins.
      fits: A large webpack build must become faster without a rewrite.
      misfits: The project has no webpack history, or relies on plugins that use webpack's internals.
      vendor: ByteDance
      licence: open-source
      can: [hot module replacement, webpack compatibility, Module Federation]
    - name: Rollup
      what: A bundler centred on ES modules that produces compact output in several module formats.
      fits: The product is a library published for others to bundle.
      misfits: An application needs a development server and asset handling out of the box.
      licence: open-source
      can: [tree shaking, library builds, code splitting]
    - name: Parcel
      what: A bundler that works out the build from an HTML entry point without configuration.
      fits: A conventional project wants a working build with almost no set-up.
      misfits: The build needs much customisation or a wide choice of plugins.
      licence: open-source
      can: [hot module replacement, code splitting, automatic transforms]
    - name: No bundler (import maps)
      aliases: [import maps, native ES modules, no build step]
      what: Browsers load source modules directly, resolving package names through an import map.
      fits: A server-rendered application has a modest amount of plain JavaScript.
      misfits: The code uses TypeScript, JSX or a deep tree of dependencies.
      can: [no build step, caching by file]
  must_haves:
    - says:
        - It must support hot module replacement
        - Edits must appear without losing the page's state
        - Developers cannot wait for a full page refresh after every save
        - A saved component is swapped into the running page with its state intact
      cues: [HMR, hot module, hot reload, fast refresh, without losing, page refresh, state intact]
      fails: [esbuild, Rollup, No bundler (import maps)]
    - says:
        - Our existing webpack loaders and plugins must keep working
        - It must accept our webpack configuration
        - We cannot rewrite the custom loaders that our build relies on
        - The build depends on in-house plugins written for webpack
      cues: [webpack loaders, webpack plugins, webpack config, webpack-compatible, custom loaders, written for webpack]
      fails: [Vite, esbuild, Rollup, Parcel, No bundler (import maps)]
      depends: [Rspack]
    - says:
        - It must support Module Federation
        - It must load federated remotes at run time
        - We cannot break the shell that loads other teams' bundles at run time
        - Our micro-frontends share dependencies as hosts and remotes
      cues: [federation, federated, remotes, micro-frontend, microfrontend]
      fails: [Parcel, No bundler (import maps)]
      depends: [Vite, esbuild, Rollup]
    - says:
        - It must compile TypeScript and JSX
        - Our sources need transpiling
        - We cannot serve our sources to the browser as they are written
        - The code base is all TSX files
      cues: [TypeScript, JSX, transpil, TSX]
      fails: [No bundler (import maps)]
    - says:
        - The development server must start in seconds on a large code base
        - We cannot wait minutes for a cold start or rebuild
        - Feedback after a change must be near instant however big the project grows
      cues: [cold start, in seconds, wait minutes, near instant]
      fails: [webpack, Rollup]
    - says:
        - The build must not depend on Node.js
        - We may not install npm or Node on the build machines
        - Assets are built by our Go or Ruby toolchain alone
      cues: [Node, npm, standalone binary]
      fails: [Vite, webpack, Rspack, Rollup, Parcel]

- topic: Typing for JavaScript
  type: technology_selection
  asks:
    - Should we use static typing in our JavaScript code?
    - We keep shipping errors about undefined values and wrong arguments, so how do we catch them earlier?
    - Adopt TypeScript in place of plain JavaScript
    - Which typed language or type checker should our browser and Node.js code use?
    - '''Cannot read properties of undefined'' is our commonest production error. How could we catch it before running the code?'
    - We renamed a field, missed three uses in other .js files, and nothing warned us. What would have?
    - Newcomers console.log objects to learn their shape because the editor offers no autocomplete. What should we adopt?
    - Our code has Flow annotations, but hardly any library ships definitions for it. What should we move to?
    - Strings get passed where numbers are expected, yet half the team refuses a compile step for our JavaScript. What are the options?
  criteria:
    Safety: How many mistakes does it catch before the code runs?
    Editor support: How well does it support completion and refactoring?
    Adoption: How easily can our team and existing code take it on?
    Library support: How well does it work with the packages that we use?
  options:
    - name: TypeScript
      aliases: [TS, strict TypeScript]
      what: JavaScript with type syntax that is checked during development and removed before running.
      fits: Several people maintain and refactor a growing code base.
      misfits: The code is a few small scripts, or must run in browsers exactly as written.
      vendor: Microsoft
      licence: open-source
      can: [static checking, gradual adoption, published type declarations]
    - name: Plain JavaScript
      aliases: [vanilla JavaScript, untyped JavaScript]
      what: The language as it is, with tests and lint rules as the only checks.
      fits: The code is small or short-lived, and contributors want no extra tooling.
      misfits: Large refactorings and shared interfaces keep causing errors at run time.
      can: [no build step, low barrier to entry]
    - name: JavaScript with JSDoc types
      aliases: [JSDoc, checkJs, ts-check]
      what: Types written in comments are checked by the TypeScript compiler while the files stay JavaScript.
      fits: The team wants type checking without transforming its sources.
      misfits: Complex generic types become verbose and awkward in comments.
      can: [static checking, no build step, gradual adoption]
    - name: Flow
      what: A static type checker for annotated JavaScript, developed chiefly for Meta's own code.
      fits: A large code base already carries Flow annotations.
      misfits: The team needs current type definitions for third-party packages and broad tool support.
      vendor: Meta
      licence: open-source
      can: [static checking, gradual adoption]
      is_pitfall: true
    - name: Soundly typed language (ReScript, Elm)
      aliases: [ReScript, Elm, PureScript]
      what: A separate functional language with a sound type system that compiles to JavaScript.
      fits: Correctness is paramount and the team is comfortable with functional programming.
      misfits: Hiring is hard, and JavaScript libraries need bindings written for them.
      licence: open-source
      can: [sound types, exhaustive pattern matching]
  must_haves:
    - says:
        - Type errors must be caught before the code runs
        - The build must fail on a type mismatch
        - We cannot keep finding wrong arguments and undefined properties in production
        - CI must reject code that disagrees with the API's declared types
      cues: [type error, type mismatch, type safe, type-safe, static typ, compile time, undefined, declared types]
      fails: [Plain JavaScript]
    - says:
        - Sources must run in the browser without a build step
        - We cannot add a compile step
        - We may not put a compiler between the source and what ships
        - The files in the repository are served exactly as they are written
      cues: [build step, compile step, transpil, as they are written, a compiler]
      fails: [TypeScript, 'Soundly typed language (ReScript, Elm)']
      depends: [Flow]
    - says:
        - We must migrate gradually without rewriting code
        - It must be adopted one file at a time
        - We cannot stop feature work for a big-bang conversion
        - Typed and untyped modules will live side by side for years
      cues: [gradual, incremental, file at a time, rewrit, big-bang, side by side]
      depends: ['Soundly typed language (ReScript, Elm)']
    - says:
        - It must use the type definitions that npm packages ship
        - We cannot write our own bindings for third-party libraries
        - Our generated API clients come with .d.ts files that must be checked
      cues: [type definitions, bindings, d.ts, DefinitelyTyped]
      fails: [Plain JavaScript, Flow, 'Soundly typed language (ReScript, Elm)']
    - says:
        - Types must be part of the language's syntax
        - The team has refused to write types in comments
        - We rely on complex generics and interfaces declared inline
      cues: [in comments, generics, declared inline, syntax]
      fails: [Plain JavaScript, JavaScript with JSDoc types]
