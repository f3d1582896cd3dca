- topic: API client authentication
  type: security_approach
  asks:
    - How should external clients authenticate to our public API?
    - Do partners get API keys or OAuth credentials?
    - How do we know which customer's program is calling us?
    - Authentication scheme for third-party API consumers
    - Customers put their own username and password in scripts that call our endpoints. What should we issue instead?
    - All our partners share one token that we e-mailed years ago, and we cannot revoke just one. What should replace it?
    - We are opening our REST endpoints to outside developers. What should they send to prove who they are?
    - Third-party apps want to act on our users' behalf without asking for their passwords. How do we let them in?
    - A large partner says a static string in a header is too weak for their servers calling ours. What should we offer?
  criteria:
    Leak resistance: How little harm does a leaked credential or captured request do?
    Ease for clients: How quickly can an outside developer make a first call?
    Access control: How precisely can access be scoped and revoked?
    Operability: How little work is it to issue and rotate credentials?
  options:
    - name: API keys
      aliases: [API key, personal access tokens, static bearer token]
      what: Each client sends a long random secret with every request.
      fits: Developers call from their own servers and want the easiest start.
      misfits: Keys live long and leak into code and logs, and anyone holding one can use it.
    - name: OAuth client credentials
      aliases: [client credentials, OAuth2 client credentials, machine-to-machine tokens]
      what: A client exchanges its own credentials for a short-lived, scoped access token.
      fits: Partners expect a standard, and an authorisation server is available.
      misfits: Running a token server and renewing tokens is too much for a few simple integrations.
    - name: Mutual TLS (mTLS)
      aliases: [Mutual TLS, mTLS, client certificates]
      what: The client proves that it holds a certificate's private key during the TLS handshake.
      fits: A few regulated partners need strong proof of identity.
      misfits: Certificate renewal burdens clients, and proxies that end TLS complicate it.
    - name: Signed requests (HMAC)
      aliases: [HMAC, request signing, HTTP Message Signatures, SigV4]
      what: The client signs each request's content and time with a key that is never sent.
      fits: Requests must be protected against alteration and replay beyond the TLS connection.
      misfits: Canonical forms and clock drift make clients hard to write without an SDK.
    - name: OAuth authorisation code flow with PKCE
      aliases: [OAuth authorisation code with user consent, authorization code flow, three-legged OAuth, OAuth apps]
      what: A user grants a third-party application limited access to their account.
      fits: An ecosystem of apps acts on behalf of our users.
      misfits: Callers act only for themselves, so consent screens and app registration add nothing.
    - name: HTTP Basic authentication
      aliases: [Basic Auth]
      what: The client sends a user name and password with every request.
      fits: Legacy tools support nothing else and the risk is low.
      misfits: A reusable password travels with each call, with no scopes or expiry of its own.
      is_pitfall: true
  must_haves:
    - says:
        - No long-lived secret is sent with each request
        - A captured request must not reveal a permanent credential
        - Security has refused credentials that never expire
        - Whatever a caller presents on the wire is useless within an hour
      cues: [long-lived, short-lived, permanent, static secret, never expire, non-expiring, within an hour]
      fails: [API keys, HTTP Basic authentication]
    - says:
        - Third-party apps act for a user with that user's consent
        - Users can delegate access without sharing credentials
        - Marketplace apps may not touch an account until its owner has approved them
        - Users grant outside apps limited access to their data and can withdraw it
      cues: [consent, delegat, on behalf, marketplace, grant, approved]
      fails: [API keys, OAuth client credentials, Mutual TLS (mTLS), Signed requests (HMAC), HTTP Basic authentication]
    - says:
        - Clients must prove possession of a key
        - A stolen bearer token alone must be useless
        - We may not accept bearer credentials that anyone could copy and replay
        - The banking regulator requires each call to be bound to the client's private key
      cues: [possession, sender-constrained, stolen, FAPI, replay, private key, DPoP]
      fails: [API keys, HTTP Basic authentication]
      depends: [OAuth client credentials, OAuth authorisation code flow with PKCE]
    - says:
        - Clients can connect by setting one fixed header
        - Callers cannot run a token exchange or signing code
        - Our customers cannot implement token flows, signing or certificates
        - Integrators use no-code tools that can only paste in a fixed value
      cues: [fixed header, static header, curl, token exchange, no-code, paste, Zapier]
      fails: [OAuth client credentials, Mutual TLS (mTLS), Signed requests (HMAC), OAuth authorisation code flow with PKCE]
    - says:
        - Clients must not have to manage certificates
        - Our partners have refused to install and renew client certificates
        - TLS ends at a proxy that cannot pass on client certificates
      cues: [certificate, PKI, TLS ends, TLS terminat]
      fails: [Mutual TLS (mTLS)]
    - says:
        - Callers authenticate with no person present
        - We cannot ask anybody to click through a login or consent screen
        - Partners' unattended batch jobs call us under their own identity
      cues: [unattended, no person, machine-to-machine, batch job, headless]
      fails: [OAuth authorisation code flow with PKCE]

- topic: Service-to-service authentication
  type: security_approach
  asks:
    - How should our internal services authenticate to each other?
    - Do we use mTLS or tokens between microservices?
    - Anything inside our network can call any back end; how do we check who is really calling?
    - Workload identity for zero-trust east-west traffic
    - Our back ends believe whatever X-User-Id header arrives, because the call comes from inside the VPC. How should they verify the caller?
    - Twenty microservices share one internal token that has never been changed. How should each prove its identity?
    - The penetration testers took over one pod and called the billing service unchallenged. How do we close that gap?
    - We allow internal calls by IP address, which breaks whenever containers move. How else can services recognise one another?
    - A background worker calls our other services with a fake administrator login. What should it present instead?
  criteria:
    Assurance: How hard is it for one workload to impersonate another?
    Operability: How little work do issuing and rotating credentials take?
    Transparency: How little application code has to change?
    Portability: How well does it work across all the places where we run?
  options:
    - name: Mutual TLS (mTLS)
      aliases: [Mutual TLS, mTLS, service mesh mTLS, Istio, Linkerd, SPIFFE, SPIRE]
      what: Both ends present workload certificates, usually issued and rotated by a mesh or identity agent.
      fits: Every connection must be encrypted and authenticated across many services.
      misfits: A certificate authority and often a mesh must be run, and it says nothing about the end user.
    - name: OAuth client credentials with JWTs
      aliases: [client credentials, service tokens, signed JWT, machine-to-machine tokens]
      what: Each service obtains a short-lived signed token from a central issuer and presents it to others.
      fits: An identity provider exists, and calls cross gateways, clusters or clouds.
      misfits: The issuer becomes critical, and each service needs token code and a credential to start with.
    - name: Shared secrets (static API keys)
      aliases: [Shared secrets, API keys, static tokens, pre-shared key, shared secret]
      what: Callers send a fixed secret that the receiving service also knows.
      fits: There are only a few services and little platform support.
      misfits: Secrets spread, are seldom rotated and let any holder impersonate the caller.
    - name: Workload identity (IAM roles or managed identities)
      aliases: [Platform workload identity, IAM authentication, managed identities, IAM roles, Kubernetes service account tokens]
      what: The cloud or cluster gives each workload short-lived credentials that the receiver verifies.
      fits: All services run on one platform and the team wants no secrets to distribute.
      misfits: Callers run across unrelated platforms, or the design must avoid one vendor's identity system.
    - name: Network isolation only
      aliases: [trusted network, security groups, network policies, perimeter security]
      what: Firewall rules decide who can connect, and services trust whoever reaches them.
      fits: A small system runs in one private network under one team.
      misfits: One compromised host can call everything within reach, and callers have no verified identity.
    - name: Forwarded or exchanged user token
      aliases: [token exchange, token propagation, on-behalf-of flow, token relay]
      what: Each call carries the end user's token, or a narrower one obtained in exchange.
      fits: Downstream services must apply the user's own permissions.
      misfits: Background jobs have no user, and a broadly valid token can be misused downstream.
  must_haves:
    - says:
        - Every call is authenticated wherever it comes from
        - We follow zero trust and cannot rely on the network
        - We may not trust a caller just because it is inside the VPC
        - Each internal request carries a verifiable service identity
      cues: [zero trust, zero-trust, every call, rely on the network, inside the VPC, perimeter, lateral movement]
      fails: [Network isolation only]
    - says:
        - Services hold no long-lived shared secrets
        - Credentials are short-lived and rotate automatically
        - Security has banned static keys and passwords shared between services
        - Service credentials expire within hours and renew themselves
      cues: [long-lived, short-lived, rotat, static secret, static key, pre-shared, expire]
      fails: [Shared secrets (static API keys)]
      depends: [OAuth client credentials with JWTs]
    - says:
        - Downstream services can verify which end user made the request
        - User identity must propagate along the call chain
        - We cannot lose track of which customer a call is for after the first hop
        - Each service in the chain checks the logged-in person's own permissions
      cues: [end user, end-user, user identity, on behalf, propagat, logged-in, first hop, original caller]
      fails: [Mutual TLS (mTLS), OAuth client credentials with JWTs, Shared secrets (static API keys), Workload identity (IAM roles or managed identities), Network isolation only]
    - says:
        - It must work across clouds and our own data centre
        - Callers run in a hybrid estate
        - We cannot tie service identity to one provider's IAM
        - Some callers run on premises and others in two different clouds
      cues: [across clouds, multi-cloud, hybrid, data centre, on premises, on-prem, different clouds]
      depends: [Workload identity (IAM roles or managed identities), Network isolation only]
    - says:
        - We will not run a certificate authority or service mesh
        - Nobody here can operate a PKI and rotate certificates for each service
        - The platform team has refused sidecars and internal certificates
      cues: [certificate, PKI, mesh, sidecar]
      fails: [Mutual TLS (mTLS)]
    - says:
        - Calls must not depend on a central token server
        - We cannot let a login server outage stop internal traffic
        - There is no OAuth issuer here, and we will not add one
      cues: [token server, issuer, login server, authorization server, authorisation server]
      fails: [OAuth client credentials with JWTs, Forwarded or exchanged user token]

- topic: Authorisation model
  type: data_model
  asks:
    - Which access control model should we use, RBAC, ABAC or ReBAC?
    - How do we describe who is allowed to see and change what?
    - Our roles keep multiplying and people want to share single documents; how should permissions be modelled?
    - Roles and permissions model for user authorization
    - We have only an is_admin flag, and customers want viewers, editors and managers. How should we structure that?
    - Users want to share a folder with a team and have everything inside inherit the access. How do we represent it?
    - Who may see a record depends on department, region and status, and we invent a role for every combination. What fits better?
    - One person needs to be an owner in one workspace and a guest in another. How should we organise permissions?
    - Each customer wants to define their own roles and tick what each may do. What should our permissions look like?
  criteria:
    Expressiveness: How well can it state the access rules that we really have?
    Clarity: How easily can administrators and auditors see who has access?
    Simplicity: How little must be built and maintained?
    Query speed: How cheaply can it check access and filter lists?
  options:
    - name: Role-based access control (RBAC)
      aliases: [RBAC, role-based access control, roles and permissions]
      what: Permissions are grouped into roles, and users hold roles globally or within a tenant.
      fits: Access follows a handful of job functions that auditors must understand.
      misfits: Rules depend on single objects or on context, so roles multiply.
    - name: Attribute-based access control (ABAC)
      aliases: [ABAC, attribute-based access control, policy-based access control, PBAC]
      what: Rules compare attributes of the user, the resource and the request.
      fits: Access depends on things such as region, classification, amount or time.
      misfits: It is hard to list who can reach what, and every check needs fresh attributes.
    - name: Relationship-based access control (ReBAC)
      aliases: [ReBAC, relationship-based access control, Zanzibar model]
      what: Access follows a graph of relations such as owner, member and parent folder.
      fits: Users share objects, and permissions are inherited through nested groups or folders.
      misfits: A few roles would do, and the graph must be kept in step with application data.
    - name: Access control lists (ACLs)
      aliases: [Access control lists, ACL, ACLs, per-object permissions]
      what: Each object lists the users and groups that may act on it.
      fits: Owners grant access to single items in a fairly flat structure.
      misfits: Broad policy changes touch many lists, and stale grants accumulate.
    - name: Roles with attribute conditions
      aliases: [hybrid RBAC and ABAC, conditional roles]
      what: Roles grant the broad permissions, and conditions narrow them by ownership or context.
      fits: Roles cover most cases, with a few rules about the record or the request.
      misfits: Conditions grow until nobody can tell what a role allows.
    - name: Owner check with an admin flag
      aliases: [ownership checks, admin flag]
      what: Users reach their own records and administrators reach everything.
      fits: An early product has no teams or sharing.
      misfits: Customers need shared work, delegated duties or least privilege for staff.
  must_haves:
    - says:
        - Users can share a single item with chosen people
        - Permissions can be granted on individual documents
        - We cannot make people open a whole workspace just to show a colleague one file
        - An owner invites named people to one particular document
      cues: [share, sharing, individual, per-object, per-document, invite, particular document, one file]
      fails: [Owner check with an admin flag]
      depends: [Role-based access control (RBAC), Attribute-based access control (ABAC), Roles with attribute conditions]
    - says:
        - Access can depend on context such as time or location
        - Rules must use attributes of the request
        - Staff may not open records outside their shift or from an unmanaged device
        - Decisions take account of the user's country, clearance and the data's classification
      cues: [context, time of day, location, attribute, shift, device, clearance, classification]
      fails: [Role-based access control (RBAC), Access control lists (ACLs), Owner check with an admin flag]
      depends: [Relationship-based access control (ReBAC)]
    - says:
        - Permissions are inherited through nested folders
        - Access follows a hierarchy of resources
        - We cannot grant rights again on every child object
        - Access to an organisation flows down to its teams, projects and files
      cues: [inherit, nested, hierarch, flows down, parent, child object, cascade]
      fails: [Owner check with an admin flag]
      depends: [Role-based access control (RBAC), Attribute-based access control (ABAC), Access control lists (ACLs), Roles with attribute conditions]
    - says:
        - Auditors can list everyone who has access to a resource
        - We must run periodic access reviews
        - We cannot use rules under which nobody can tell who is able to see a record
        - Each quarter, managers certify a full list of their people's entitlements
      cues: [audit, access review, who has access, entitlement, certify, recertif]
      depends: [Attribute-based access control (ABAC), Roles with attribute conditions]
    - says:
        - All access is granted through named roles and nothing else
        - Compliance has refused grants to individuals and rules evaluated on attributes
        - A person's job role alone determines what they may do
      cues: [named roles, job role, role alone, grants to individuals, job function]
      fails: [Attribute-based access control (ABAC), Access control lists (ACLs), Roles with attribute conditions, Owner check with an admin flag]
      depends: [Relationship-based access control (ReBAC)]
    - says:
        - No permission data is stored for individual objects
        - We cannot keep a relationship graph or grant list in step with billions of rows
        - Decisions come from the token's claims and the request alone
      cues: [relationship graph, tuples, in step, claims, grant list]
      fails: [Relationship-based access control (ReBAC), Access control lists (ACLs)]
      depends: [Owner check with an admin flag]

- topic: Authorisation enforcement and engine
  type: architecture_style
  asks:
    - Where should authorisation decisions be made and enforced?
    - Should permission checks stay in application code or move to a policy engine such as OPA or OpenFGA?
    - Every service checks who may do what in its own way; how do we make that consistent?
    - Centralised or embedded authorization service
    - Permission if-statements are scattered through the controllers, and a new endpoint shipped without one. Where should those checks live?
    - The same access rules are written in three languages and have drifted apart. How do we evaluate them in one place?
    - Changing who may approve something means redeploying six services. How do we take those rules out of the code?
    - Auditors asked why a request was allowed, and we had to read source code to answer. What should make and log such decisions?
    - List pages load every row and then drop those the user may not see, and one query forgot. Which layer should enforce permissions?
  criteria:
    Consistency: How reliably are the same rules applied everywhere?
    Latency: How little delay does a check add?
    Operability: How little infrastructure and data synchronisation does it need?
    Granularity: How well does it decide on single records and filter lists?
  options:
    - name: Checks in application code
      aliases: [in-app authorization, Casbin, CASL, Pundit, Spring Security, authorization library]
      what: Each application decides for itself, using a library and its own data.
      fits: There is one application, and decisions need data that it already holds.
      misfits: Many services in different languages duplicate the rules and drift apart.
    - name: Policy engine (OPA or Cedar)
      aliases: [OPA, Open Policy Agent, Cedar, Cerbos, Amazon Verified Permissions]
      what: Services ask an engine that evaluates declarative policies kept apart from their code.
      fits: Several services share rules that must be reviewed and changed independently.
      misfits: The team must learn a policy language and supply the data for every decision.
      hosting: either
    - name: Zanzibar-style service (OpenFGA or SpiceDB)
      aliases: [OpenFGA, SpiceDB, Zanzibar, Ory Keto, AuthZed, Auth0 FGA]
      what: A central service stores relationships and answers permission queries over them.
      fits: Fine-grained sharing and hierarchies span several services.
      misfits: Relationships must be written to two places, and every request depends on another service.
      hosting: either
    - name: Enforcement at the API gateway
      aliases: [gateway authorization, gateway authorizer, token scopes at the gateway]
      what: The gateway admits or refuses requests by route and by the token's roles or scopes.
      fits: Rules are coarse and all traffic enters through one place.
      misfits: Decisions depend on the record, or internal calls bypass the gateway.
    - name: Database row-level security (RLS)
      aliases: [Row-level security in the database, RLS, row-level security]
      what: The database filters every query by policies tied to the current user or tenant.
      fits: Data lives in one relational database, and a forgotten check must not leak rows.
      misfits: Rules cover actions outside the database, and policies are hard to debug and tune.
  must_haves:
    - says:
        - Decisions can depend on the individual record
        - We need fine-grained object-level permissions
        - We cannot decide from the URL and token scopes alone
        - A doctor sees only the patients assigned to them
      cues: [record, fine-grained, object-level, per-resource, assigned to, ownership, own data]
      fails: [Enforcement at the API gateway]
    - says:
        - A permission check makes no call to a remote service
        - Authorisation must not add a network hop
        - We cannot have every request wait on a separate permissions server
        - Access is decided locally, even when other systems are down
      cues: [network hop, remote, network call, in-process, locally, permissions server, round trip]
      fails: [Zanzibar-style service (OpenFGA or SpiceDB)]
      depends: [Policy engine (OPA or Cedar)]
    - says:
        - Rules can change without redeploying applications
        - Policies are managed centrally for all services
        - We cannot wait for a code release each time a permission rule changes
        - The compliance team edits policies, and they take effect in all services at once
      cues: [redeploy, central, without a release, code release, edits policies, at runtime]
      depends: [Checks in application code, Database row-level security (RLS)]
    - says:
        - Rules also hold for direct database queries
        - Reporting tools that use SQL must obey the same permissions
        - Analysts may not get round permissions by connecting straight to the tables
        - BI tools query the database themselves and must see only permitted rows
      cues: [direct database, SQL, reporting tool, BI tool, analyst, straight to the tables]
      fails: [Checks in application code, Zanzibar-style service (OpenFGA or SpiceDB), Enforcement at the API gateway]
      depends: [Policy engine (OPA or Cedar)]
    - says:
        - Rules are written without a new policy language
        - The team has refused to learn Rego or another DSL
        - Permission logic stays in the programming language that we already use
      cues: [policy language, Rego, DSL, programming language]
      fails: [Policy engine (OPA or Cedar), Zanzibar-style service (OpenFGA or SpiceDB)]
    - says:
        - Permission data is never copied to a second store
        - We cannot accept dual writes or lag between our tables and the permissions
        - Grants commit in the same transaction as the data
      cues: [second store, dual write, same transaction, source of truth]
      fails: [Zanzibar-style service (OpenFGA or SpiceDB)]
      depends: [Policy engine (OPA or Cedar)]

- topic: Engineers' access to production
  type: security_approach
  asks:
    - How should engineers reach servers and databases in the private network?
    - Do we use a VPN, a bastion host or zero-trust network access?
    - How does somebody on call get a shell on a live machine without opening it to the internet?
    - Remote privileged access to production infrastructure
    - Everybody shares one SSH key, and port 22 is open to the world. How should we get into our servers?
    - We allow home IP addresses in the security group so that developers can run psql, and they change weekly. What is better?
    - Once on OpenVPN, a contractor can reach every machine we have. How do we narrow that?
    - Auditors want to know who logged in to live servers and what they typed. How should we grant and record those sessions?
    - A leaver's key was still in authorized_keys on the jump box months later. How should staff connect instead?
  criteria:
    Least privilege: How narrowly can access be limited by person, resource and time?
    Auditability: How well does it show who did what?
    Convenience: How smoothly do engineers' usual tools work through it?
    Operability: How little work is it to run and to remove leavers?
  options:
    - name: VPN (OpenVPN or WireGuard)
      aliases: [Traditional VPN, VPN, OpenVPN, client VPN, IPsec VPN, WireGuard server]
      what: A gateway joins an engineer's computer to the private network.
      fits: Many protocols must work and the organisation already runs one.
      misfits: It tends to grant a whole network at once, and does not record what people do.
    - name: Bastion host (SSH jump box)
      aliases: [Bastion host, jump host, jump box, SSH bastion]
      what: One hardened server accepts SSH and relays connections inward.
      fits: A small team needs occasional access with standard tools.
      misfits: It is an exposed machine to patch, and SSH keys pile up unmanaged.
      hosting: self-hosted
    - name: Zero-trust network (Tailscale or Cloudflare Access)
      aliases: [Tailscale, ZTNA, Cloudflare Access, Twingate, NetBird, mesh VPN]
      what: Agents connect people to particular resources according to their identity and device.
      fits: A remote team needs simple access across several networks without open ports.
      misfits: It needs agents or connectors, and usually trusts a vendor's control plane.
      hosting: either
    - name: Privileged access proxy (Teleport or Boundary)
      aliases: [Teleport, HashiCorp Boundary, StrongDM, privileged access management]
      what: A proxy grants short-lived access to servers, clusters and databases, and records sessions.
      fits: Auditors require approvals and a record of privileged work.
      misfits: Its cost and upkeep are out of proportion for a small team.
      hosting: either
    - name: AWS Systems Manager Session Manager
      aliases: [Session Manager, SSM]
      what: An agent opens shells and tunnels that IAM authorises, with no inbound ports.
      fits: Machines run on AWS and IAM already governs staff access.
      misfits: Broad network access is needed, or the content of forwarded connections must be recorded.
      hosting: managed
      vendor: Amazon
      licence: proprietary
      needs: [AWS]
    - name: Azure Bastion
      what: A managed gateway for SSH and remote desktop sessions to private virtual machines.
      fits: Virtual machines run on Azure and should have no public addresses.
      misfits: Engineers mainly need databases and internal web tools, and useful features require higher tiers.
      hosting: managed
      vendor: Microsoft
      licence: proprietary
      needs: [Azure]
    - name: Google Cloud Identity-Aware Proxy
      aliases: [Google IAP, IAP TCP forwarding]
      what: A managed proxy admits web requests and TCP tunnels according to Google identity.
      fits: Workloads run on Google Cloud and staff have Google identities.
      misfits: Sessions must be recorded, or much of the estate lies elsewhere.
      hosting: managed
      vendor: Google
      licence: proprietary
      needs: [Google Cloud]
  must_haves:
    - says:
        - Privileged sessions are recorded
        - Auditors can replay what was typed in production
        - Nobody may get a production shell unless what they type is captured
        - Auditors want to play back every command that an administrator ran
      cues: [record, replay, keystroke, play back, every command, captured, transcript]
      fails: [VPN (OpenVPN or WireGuard), Google Cloud Identity-Aware Proxy]
      depends: [Bastion host (SSH jump box), Zero-trust network (Tailscale or Cloudflare Access), AWS Systems Manager Session Manager, Azure Bastion]
    - says:
        - No inbound port is open to the internet
        - We may not expose a public SSH or VPN endpoint
        - We may not open port 22 or any other listener to the outside
        - The firewall permits only outbound connections from production
      cues: [inbound, open port, public IP, expose, port 22, outbound, listener]
      fails: [VPN (OpenVPN or WireGuard), Bastion host (SSH jump box)]
      depends: [Privileged access proxy (Teleport or Boundary), Azure Bastion]
    - says:
        - Access is tied to company single sign-on
        - No long-lived SSH keys are handed out
        - We cannot go on handing out personal keys that outlive someone's employment
        - Disabling a person's company account ends their server access at once
      cues: [SSO, single sign-on, SSH keys, identity provider, company account, Okta, offboard, leaver]
      depends: [VPN (OpenVPN or WireGuard), Bastion host (SSH jump box), Azure Bastion]
    - says:
        - No outside company's control plane may grant access to our network
        - Security has refused any SaaS broker in the path to production
        - Engineers reach the servers on a site that is cut off from the internet
      cues: [control plane, SaaS, air-gap, cut off, coordination server]
      fails: [Zero-trust network (Tailscale or Cloudflare Access), AWS Systems Manager Session Manager, Azure Bastion, Google Cloud Identity-Aware Proxy]
      depends: [Privileged access proxy (Teleport or Boundary)]
    - says:
        - There is no access server for us to run and patch
        - We have nobody to maintain a jump box or a proxy cluster
        - Remote access has to work without a gateway machine of our own
      cues: [access server, patch, proxy cluster, gateway machine, maintain]
      fails: [Bastion host (SSH jump box)]
      depends: [VPN (OpenVPN or WireGuard), Privileged access proxy (Teleport or Boundary)]
    - says:
        - Engineers need full network access on any port and protocol
        - We cannot register each host and service before people can reach it
        - Our tools use UDP and arbitrary ports across whole subnets
      cues: [any port, UDP, subnet, arbitrary port, full network]
      fails: [Privileged access proxy (Teleport or Boundary), Bastion host (SSH jump box), AWS Systems Manager Session Manager, Azure Bastion, Google Cloud Identity-Aware Proxy]

- topic: Secret store
  type: technology_selection
  asks:
    - Which secrets manager should hold our application credentials?
    - Where do we keep database passwords and API keys instead of in the repository?
    - Should we run Vault or use our cloud's secret service?
    - Secrets management and rotation
    - We pass .env files around in Slack and nobody knows which is current. Where should those values live?
    - Changing the database password means editing twelve servers by hand, so we never do. What should hold it?
    - Production credentials sit in plain text in config files that every developer can read. Where do we move them?
    - An engineer left and we could not tell which tokens and passwords they had seen. What would keep track?
    - Third-party API keys are scattered across a wiki, a spreadsheet and hosting dashboards. How do we keep them in one safe place?
  criteria:
    Protection: How well does it restrict and record access to each secret?
    Rotation: How easily are secrets replaced without downtime?
    Operability: How little work is it to run?
    Integration: How easily do our workloads and developers get secrets from it?
  options:
    - name: HashiCorp Vault or OpenBao
      aliases: [HashiCorp Vault, Vault, OpenBao, HCP Vault Dedicated]
      what: A secrets server with access policies, audit logs and credentials generated on demand.
      fits: Several platforms need one store, or short-lived database credentials are wanted.
      misfits: A small team would have to unseal, upgrade and keep a critical cluster available.
      hosting: either
      can: [dynamic credentials, audit log, rotation, certificate issuing]
    - name: AWS Secrets Manager or Parameter Store
      aliases: [AWS Secrets Manager, Parameter Store, SSM Parameter Store]
      what: Managed secret storage that IAM controls and AWS services read directly.
      fits: Workloads run on AWS and the team wants nothing to operate.
      misfits: Workloads span clouds, or rotating third-party secrets would need much custom code.
      hosting: managed
      vendor: Amazon
      licence: proprietary
      needs: [AWS]
      can: [audit log, rotation, versioning]
    - name: Encrypted files in Git (SOPS)
      aliases: [SOPS, git-crypt, Ansible Vault, encrypted credentials file]
      what: Secrets are encrypted and committed beside the configuration that uses them.
      fits: A small team wants reviewed, versioned secrets without a server.
      misfits: Reads are hard to audit, rotation is manual and old ciphertext stays in history.
      licence: open-source
      can: [versioning, offline use]
    - name: Azure Key Vault
      aliases: [Key Vault]
      what: A managed store of secrets, keys and certificates, controlled through Entra identities.
      fits: Workloads run on Azure with managed identities.
      misfits: Workloads span clouds, or credentials must be generated on demand.
      hosting: managed
      vendor: Microsoft
      licence: proprietary
      needs: [Azure]
      can: [audit log, versioning, certificate storage]
    - name: Google Secret Manager
      aliases: [GCP Secret Manager, Google Cloud Secret Manager]
      what: A managed store of versioned secrets under Google Cloud IAM.
      fits: Workloads run on Google Cloud and need simple, audited storage.
      misfits: Rotation logic must be written by the team, and other clouds need federation.
      hosting: managed
      vendor: Google
      licence: proprietary
      needs: [Google Cloud]
      can: [audit log, versioning]
    - name: Developer secrets platform (Doppler or Infisical)
      aliases: [Doppler, Infisical, 1Password, Bitwarden Secrets Manager]
      what: A service that organises secrets by environment and syncs them to laptops, pipelines and hosts.
      fits: Developers deploy to several hosting platforms and want one easy workflow.
      misfits: Another vendor would hold production credentials, and fees grow with users or identities.
      hosting: either
      can: [audit log, environment sync, versioning]
    - name: Environment variables set on the platform
      aliases: [environment variables, env files, dotenv, CI secrets]
      what: Secrets are entered into the hosting or CI settings and passed to the process.
      fits: One small application has a few secrets that rarely change.
      misfits: Copies drift between environments, with little auditing and no automatic rotation.
  must_haves:
    - says:
        - Every read of a secret is logged
        - We need an audit trail of secret access
        - Nobody may view a production password without leaving a trace
        - Auditors ask which person or service fetched each credential, and when
      cues: [audit, logged, who accessed, trace, fetched, access log]
      fails: [Environment variables set on the platform]
      depends: [Encrypted files in Git (SOPS)]
    - says:
        - Secrets rotate automatically
        - Database passwords are replaced on a schedule without manual work
        - We cannot go on changing database passwords by hand
        - Policy has all credentials replaced every ninety days with nobody involved
      cues: [rotat, replaced on a schedule, expire, by hand, ninety days, 90 days]
      fails: [Encrypted files in Git (SOPS), Environment variables set on the platform]
      depends: [Azure Key Vault, Google Secret Manager, Developer secrets platform (Doppler or Infisical)]
    - says:
        - Short-lived credentials are generated on demand
        - We need dynamic secrets with leases
        - Services may not share a standing database password
        - Each instance is issued its own temporary login, which lapses when it stops
      cues: [dynamic, on demand, lease, short-lived, temporary, standing, ephemeral]
      fails: [AWS Secrets Manager or Parameter Store, Encrypted files in Git (SOPS), Azure Key Vault, Google Secret Manager, Environment variables set on the platform]
      depends: [Developer secrets platform (Doppler or Infisical)]
    - says:
        - No secret is kept in Git even when encrypted
        - Secrets must stay out of version control
        - Security has refused to allow credentials to be committed, ciphertext included
        - Source control holds only references to passwords and keys
      cues: [Git, version control, repository, committed, source control, ciphertext]
      fails: [Encrypted files in Git (SOPS)]
    - says:
        - There is no secrets cluster for us to operate
        - We have nobody to unseal, upgrade and be on call for a secrets server
        - The team is three developers and cannot run another critical stateful service
      cues: [unseal, operate, on call, on-call, secrets server, stateful]
      depends: [HashiCorp Vault or OpenBao]
    - says:
        - Secrets must be available on a network with no internet access
        - We cannot call any outside service to fetch credentials
        - Production is air-gapped, so passwords and keys are held on site
      cues: [air-gap, no internet, offline, outside service, on site]
      fails: [AWS Secrets Manager or Parameter Store, Azure Key Vault, Google Secret Manager]
      depends: [Developer secrets platform (Doppler or Infisical)]
    - says:
        - Applications start without contacting a secrets server
        - We cannot let an unreachable secret store block a deployment or restart
        - Each release is self-contained and carries the credentials that it needs
      cues: [unreachable, self-contained, runtime dependency, without contacting]
      fails: [HashiCorp Vault or OpenBao, AWS Secrets Manager or Parameter Store, Azure Key Vault, Google Secret Manager]
      depends: [Developer secrets platform (Doppler or Infisical)]

- topic: Delivering secrets to Kubernetes workloads
  type: deployment_strategy
  asks:
    - How should secrets get into our Kubernetes pods?
    - Do we use External Secrets Operator, Sealed Secrets or the CSI driver?
    - Our cluster is deployed from Git but we cannot commit passwords; how do containers receive them?
    - Secret injection for GitOps clusters
    - Somebody runs kubectl create secret by hand in every namespace, and rebuilding the cluster loses them all. What should we do instead?
    - Argo CD syncs everything except the passwords, which we cannot put in Helm values. How do they reach the pods?
    - We rotate a credential in the vault but pods carry on with the old one. How do we keep them in step?
    - Our manifests hold base64 passwords that anybody can decode. How should the cluster get them?
    - Security objects to credentials lying readable in etcd. How else can containers receive them at start-up?
  criteria:
    Exposure: How few places hold a readable copy of the secret?
    Rotation: How smoothly does a changed secret reach running pods?
    Operability: How little must be installed and looked after?
    Compatibility: How well does it work with existing charts and our deployment flow?
  options:
    - name: External Secrets Operator
      aliases: [ESO, External Secrets]
      what: A controller copies values from an outside store into Kubernetes Secrets.
      fits: A secret store already exists, and charts expect ordinary Secrets.
      misfits: Values must not be held in the cluster's datastore, or there is no outside store.
      licence: open-source
      needs: [Kubernetes]
    - name: Sealed Secrets
      aliases: [kubeseal, SealedSecret]
      what: Secrets are encrypted for a controller in the cluster, so that they can be committed.
      fits: A few clusters use GitOps without an outside secret store.
      misfits: Each change needs resealing, and the controller's keys must be backed up.
      licence: open-source
      needs: [Kubernetes]
    - name: SOPS decrypted at deployment
      aliases: [SOPS, helm-secrets, KSOPS]
      what: Encrypted files in Git are decrypted by the deployment tool into Kubernetes Secrets.
      fits: The team wants versioned secrets and uses a tool, such as Flux, that decrypts them.
      misfits: Rotation needs a commit, and decryption keys must be distributed and guarded.
      licence: open-source
      needs: [Kubernetes]
    - name: Secrets Store CSI Driver
      aliases: [CSI driver, Secrets Store CSI]
      what: A node driver mounts values from an outside store as files in the pod.
      fits: Secrets should reach pods without becoming Kubernetes objects.
      misfits: Applications want environment variables, and pods cannot start while the store is unreachable.
      licence: open-source
      needs: [Kubernetes]
    - name: Vault Agent sidecar
      aliases: [Vault Agent Injector, Vault injector, sidecar injection]
      what: An injected container logs in to Vault, writes secrets to files and renews their leases.
      fits: Vault is in use and pods need dynamic credentials.
      misfits: Every pod gains a container and a dependence on Vault at start-up.
      needs: [Kubernetes, Vault]
    - name: Plain Kubernetes Secrets
      aliases: [native Kubernetes Secrets, kubectl create secret]
      what: A person or pipeline creates Secret objects directly in the cluster.
      fits: One small cluster has few secrets and tight access rules.
      misfits: There is no source from which to rebuild them, and rotation is manual.
      needs: [Kubernetes]
    - name: Application reads the secret store directly
      aliases: [SDK with workload identity, fetch secrets at runtime]
      what: The application uses its workload identity to request secrets through the store's API.
      fits: The team owns the code and wants no intermediate copies.
      misfits: Third-party software cannot be changed, and every service becomes tied to the store.
  must_haves:
    - says:
        - Secret values are never stored in etcd
        - Credentials must not exist as Kubernetes Secret objects
        - Security has refused to let credentials exist as Kubernetes Secret resources
        - Passwords live only in the pod's memory, out of reach of kubectl get secret
      cues: [etcd, Secret objects, cluster's datastore, Secret resource, kubectl get, pod's memory]
      fails: [External Secrets Operator, Sealed Secrets, SOPS decrypted at deployment, Plain Kubernetes Secrets]
    - says:
        - No secret is kept in Git even when encrypted
        - Ciphertext must stay out of the repository
        - We may not commit credentials, sealed or otherwise
        - Our manifests hold only references to passwords and keys
      cues: [in Git, repository, version control, commit, manifests, source control]
      fails: [Sealed Secrets, SOPS decrypted at deployment]
    - says:
        - It must work without an external secret store
        - We have no vault or cloud secret manager
        - We cannot run or pay for a separate secrets manager
        - The cluster and its Git repository are all that exists at each site
      cues: [external secret store, no vault, without a vault, external store, separate secrets manager, self-contained]
      fails: [External Secrets Operator, Secrets Store CSI Driver, Vault Agent sidecar, Application reads the secret store directly]
    - says:
        - Rotated secrets reach workloads without a manual step
        - Rotation must not need a commit
        - We cannot re-encrypt and commit each time a password changes
        - A value changed in the store shows up in running pods by itself
      cues: [rotat, refresh, renew, re-encrypt, reseal, password changes, running pods]
      fails: [Sealed Secrets, SOPS decrypted at deployment, Plain Kubernetes Secrets]
      depends: [External Secrets Operator, Secrets Store CSI Driver]
    - says:
        - No extra agent may run on nodes or in pods
        - The platform team has refused privileged DaemonSets and injected sidecars
        - Our serverless nodes allow neither host mounts nor added containers
      cues: [DaemonSet, sidecar, privileged, host mount, hostPath]
      fails: [Secrets Store CSI Driver, Vault Agent sidecar]
    - says:
        - Applications receive secrets without any code change
        - We cannot add a secrets SDK to third-party images
        - Our charts expect credentials in environment variables
      cues: [code change, SDK, third-party image, environment variable]
      fails: [Application reads the secret store directly]
      depends: [Secrets Store CSI Driver, Vault Agent sidecar]

- topic: Cloud credentials for CI pipelines
  type: deployment_strategy
  asks:
    - How should our CI pipeline authenticate to the cloud when it deploys?
    - Should GitHub Actions use OIDC federation or stored access keys?
    - Our build jobs hold permanent administrator keys; how do we get rid of them?
    - Keyless deployment credentials for CI/CD
    - An AWS_SECRET_ACCESS_KEY was pasted into the pipeline's variables three years ago and never rotated. How should jobs log in instead?
    - Deployments fail whenever the Azure service principal's client secret expires. Can the pipeline manage without one?
    - A workflow on any branch can read the service account JSON that deploys production. How do we limit that?
    - Our build provider was breached and we spent a weekend replacing cloud keys. How can builds get short-lived access?
    - Terraform runs in Jenkins under a former colleague's personal cloud keys. What identity should it use?
  criteria:
    Leak resistance: How little harm can a compromised job or log do?
    Scoping: How precisely can rights be tied to a repository, branch or environment?
    Simplicity: How easy is it to set up and maintain?
    Traceability: How clearly can a cloud change be traced to a pipeline run?
  options:
    - name: OIDC workload identity federation
      aliases: [OIDC federation, OIDC, workload identity federation, federated credentials, assume role with web identity]
      what: The cloud exchanges the job's signed identity token for short-lived credentials.
      fits: The CI system issues identity tokens and the team wants no stored keys.
      misfits: The target cannot federate, and a loose trust condition can admit other repositories.
    - name: Long-lived keys in CI secrets
      aliases: [static access keys, IAM user keys, service account key, service principal secret]
      what: A permanent credential is saved in the CI system and handed to jobs.
      fits: The target offers nothing else, and the key can be narrowly scoped.
      misfits: A leaked key works from anywhere until somebody notices and rotates it.
      is_pitfall: true
    - name: Self-hosted runners with an instance role
      aliases: [Own runners with a machine identity, self-hosted runners, instance profile, runner managed identity]
      what: Jobs run on machines in our cloud account and inherit those machines' role.
      fits: Runners already live in the account to reach private networks.
      misfits: Every job on a runner gets the same rights, and the runners need upkeep.
      hosting: self-hosted
    - name: Credentials brokered by Vault
      aliases: [Vault dynamic credentials, Vault secrets engine, credential broker]
      what: Jobs log in to a secrets server, which issues temporary credentials for each target.
      fits: Vault already exists and pipelines reach many kinds of system.
      misfits: It adds a critical service where direct federation would do.
      needs: [Vault]
    - name: Pull-based GitOps without CI credentials
      aliases: [Pull-based deployment without CI credentials, GitOps pull, pull-based deployment]
      what: An agent inside the environment fetches and applies changes, so CI needs no deployment rights.
      fits: Production must not accept changes pushed from an outside system.
      misfits: Publishing images and creating the initial infrastructure still need credentials.
  must_haves:
    - says:
        - No long-lived cloud credentials are stored in CI
        - Pipeline credentials must expire after the job
        - We may not paste access keys into the pipeline's settings
        - Each job gets a temporary token that lapses when it finishes
      cues: [long-lived, short-lived, static, expire, keyless, access key, temporary, service account key]
      fails: [Long-lived keys in CI secrets]
    - says:
        - It must work on the CI vendor's hosted runners
        - We will not operate build machines
        - We cannot look after build agents of our own
        - All jobs run on machines supplied by the CI service
      cues: [hosted runners, build machines, shared runners, build agent, GitHub-hosted, supplied by]
      fails: [Self-hosted runners with an instance role]
      depends: [Credentials brokered by Vault]
    - says:
        - Only the protected branch can obtain production rights
        - Permissions are scoped to each repository and branch
        - A pull request or fork may not be able to deploy to production
        - The production role is available only to jobs run from main
      cues: [branch, each repository, per repository, scoped, pull request, fork, from main]
      depends: [Long-lived keys in CI secrets, Self-hosted runners with an instance role]
    - says:
        - It must work with a CI system that issues no identity tokens
        - We are not allowed to register an outside identity provider in the cloud account
        - Our old build server has no OIDC support
      cues: [identity token, identity provider, no OIDC, cannot federate, federation]
      fails: [OIDC workload identity federation]
      depends: [Credentials brokered by Vault]
    - says:
        - Deployment must not depend on another service that we run
        - We have nobody to operate a credential broker or an in-cluster agent
        - The pipeline talks straight to the cloud with nothing in between
      cues: [broker, another service, in between, in-cluster agent]
      fails: [Credentials brokered by Vault, Pull-based GitOps without CI credentials]
      depends: [Self-hosted runners with an instance role]
