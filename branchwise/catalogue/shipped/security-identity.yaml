- topic: Customer identity provider
  type: technology_selection
  asks:
    - Which identity provider should handle sign-up and login for our customers?
    - Should we build user accounts and login ourselves or buy a service?
    - Where do people's accounts live, and who handles registration and forgotten passwords?
    - Choice of customer identity and access management (CIAM) platform
    - Our home-made registration, verification and password reset code keeps breaking and nobody wants to own it. What could replace it?
    - The bill for our hosted login jumps with every tier of monthly active users. What else could we move to?
    - Each of our three products has its own users table, so customers register three times. What should hold their accounts?
    - We are starting a new app and need sign-up, social login and organisations without months of work. Which product should we use?
    - Customer accounts must stay on our own servers, but we do not want to write a login server. What can we run?
  criteria:
    Features: How well does it cover the sign-in, federation and tenant features that we need?
    Operability: How little work is it to run and keep secure?
    Cost at scale: How affordable does it stay as the number of users grows?
    Portability: How easily could we take our users elsewhere?
  options:
    - name: Auth0
      aliases: [Okta Customer Identity, Okta CIC]
      what: A hosted identity platform with login pages, social and enterprise connections, and hooks for custom logic.
      fits: The team wants broad, standards-based login features quickly, with nothing to operate.
      misfits: The bill climbs steeply with active users and enterprise connections, and accounts sit with a third party.
      hosting: managed
      vendor: Okta
      licence: proprietary
      can: [OpenID Connect, SAML federation, social login, multi-factor authentication]
    - name: Keycloak
      aliases: [Red Hat build of Keycloak]
      what: A full identity server with realms, federation, directory integration and an administration console.
      fits: Accounts must stay on our infrastructure, and we need SAML or LDAP without fees for each user.
      misfits: Nobody has time to upgrade, cluster and theme a critical Java service.
      hosting: either
      vendor: CNCF
      licence: open-source
      can: [OpenID Connect, SAML federation, LDAP federation, multi-factor authentication]
    - name: Amazon Cognito
      aliases: [Cognito, Cognito user pools]
      what: Managed user directories that issue tokens which AWS gateways and load balancers can check.
      fits: The team is on AWS and needs ordinary login at modest cost.
      misfits: Flows are awkward to customise, and password hashes cannot be exported when leaving.
      hosting: managed
      vendor: Amazon
      licence: proprietary
      needs: [AWS]
      can: [OpenID Connect, SAML federation, social login, multi-factor authentication]
    - name: In-app auth library (Devise, Django auth)
      aliases: [Authentication library in the application, Devise, Django auth, ASP.NET Core Identity, Better Auth, Auth.js, NextAuth, in-house authentication]
      what: The framework's own login code, with accounts stored in the application's database.
      fits: There is one application with ordinary login needs, and the team wants to own its user data.
      misfits: Several applications share a login, or the team cannot maintain second factors, federation and abuse protection.
      hosting: self-hosted
      can: [accounts in our database, custom login flows]
    - name: Drop-in hosted login (Clerk or WorkOS)
      aliases: [Clerk, WorkOS, Stytch, Kinde, Descope]
      what: A hosted service with ready-made login components, organisations and user management.
      fits: A small SaaS team wants polished login and team accounts within days.
      misfits: Its components and user model tie the application to the vendor, and the choice of data location is limited.
      hosting: managed
      licence: proprietary
      can: [ready-made components, organisations, SAML federation, social login]
    - name: Microsoft Entra External ID
      aliases: [Entra External ID, Entra ID for customers]
      what: Microsoft's hosted directory and sign-in flows for customers and partners.
      fits: The team is on Azure and already administers Entra tenants.
      misfits: Login journeys need deep customisation, or the team lacks experience of Entra administration.
      hosting: managed
      vendor: Microsoft
      licence: proprietary
      needs: [Azure]
      can: [OpenID Connect, social login, multi-factor authentication]
    - name: Firebase Authentication
      aliases: [Firebase Auth, Google Cloud Identity Platform]
      what: Google's hosted sign-in service, used through web and mobile client libraries.
      fits: A consumer or mobile app needs social and phone sign-in with little back-end work.
      misfits: The product needs rich organisation management, or a general OAuth server for other applications.
      hosting: managed
      vendor: Google
      licence: proprietary
      needs: [Google Cloud]
      can: [social login, phone sign-in, mobile SDKs]
    - name: API-first identity server (Ory or Zitadel)
      aliases: [Ory, Ory Kratos, Zitadel, SuperTokens, Logto]
      what: An identity server driven through APIs, which can be self-hosted or bought as a service.
      fits: The team wants its own login screens and the freedom to change where the server runs.
      misfits: More integration work falls to the team, and some enterprise features need a paid edition.
      hosting: either
      can: [OpenID Connect, custom login flows, multi-factor authentication]
  must_haves:
    - says:
        - Business customers can sign in through their own SAML provider
        - We must support enterprise single sign-on
        - Enterprise clients have refused to give their staff a separate password for us
        - Each corporate tenant logs in through its own Okta or Entra directory
      cues: [SAML, SSO, single sign-on, federat, corporate, own directory, enterprise client]
      depends: ['In-app auth library (Devise, Django auth)', Firebase Authentication, API-first identity server (Ory or Zitadel)]
    - says:
        - We can export password hashes if we leave
        - Migrating away must not force users to reset their passwords
        - We cannot force everybody to reset their password if we change supplier
        - The full user database, credentials included, has to be ours to take away
      cues: [export, hashes, migrating away, lock-in, change supplier, take away, portab]
      fails: [Amazon Cognito, Microsoft Entra External ID]
      depends: [Auth0]
    - says:
        - Login must work on a network with no internet access
        - The product is installed at air-gapped sites
        - We cannot call an outside service to log somebody in
        - The product is installed at customers' sites that are cut off from the internet
      cues: [air-gap, offline, no internet, disconnected, cut off, outside service, isolated network]
      fails: [Auth0, Amazon Cognito, Drop-in hosted login (Clerk or WorkOS), Microsoft Entra External ID, Firebase Authentication]
    - says:
        - Account data must be stored in the EU
        - User records must stay in our chosen region
        - We may not transfer user profiles to the United States
        - Customers' login details are kept in European data centres
      cues: [residency, in the EU, Europe, region, United States, Schrems, EEA]
      depends: [Drop-in hosted login (Clerk or WorkOS), Firebase Authentication]
    - says:
        - We will not run or patch login software ourselves
        - We have nobody to be on call for an identity server
        - Storing passwords and fixing authentication flaws has to be a supplier's job
      cues: [patch, on call, on-call, identity server, supplier's job]
      fails: ['In-app auth library (Devise, Django auth)']
      depends: [Keycloak, API-first identity server (Ory or Zitadel)]
    - says:
        - The cost must not grow with the number of users
        - We cannot pay for each monthly active user
        - Millions of free accounts rule out per-user pricing
      cues: [per-user, per user, monthly active, MAU, number of users]
      fails: [Auth0, Amazon Cognito, Microsoft Entra External ID]
      depends: [Drop-in hosted login (Clerk or WorkOS), Firebase Authentication, API-first identity server (Ory or Zitadel)]
    - says:
        - Login must not need a separate server of our own
        - We cannot deploy and cluster another service just for sign-in
        - We have one application and one database, and will host nothing else
      cues: [separate server, another service, nothing else, extra service]
      fails: [Keycloak]
      depends: [API-first identity server (Ory or Zitadel)]

- topic: User sign-in method
  type: security_approach
  asks:
    - How should users prove who they are when they log in?
    - Should we keep passwords or go passwordless with passkeys or magic links?
    - People keep forgetting their passwords and give up at the login screen; what should we offer instead?
    - Primary authentication method for end users
    - Half our support tickets are password resets from people who visit twice a year. How else could they get in?
    - Visitors abandon registration when asked to invent a password with symbols and digits. What should we ask for?
    - Users keep asking for a 'Continue with Google' button, or to use their fingerprint. Which ways in should we offer?
    - Many of our users have a phone number but no e-mail address. How should they log in?
    - Our e-mailed login links arrive late or open in the wrong browser. What should people use instead?
  criteria:
    Account safety: How well does it resist phishing and stolen credentials?
    Ease of use: How easily do people sign up and come back?
    Reach: How many of our users can use it on their devices?
    Support effort: How little recovery and support work does it cause?
  options:
    - name: E-mail and password
      aliases: [username and password, email and password, password login]
      what: Users choose a secret, which the server checks against a stored hash.
      fits: Login must be familiar to everyone and independent of other providers.
      misfits: Passwords are reused, phished and forgotten, so resets and defences against credential stuffing are needed.
    - name: Social login (Sign in with Google or Apple)
      aliases: [Social login, Sign in with Google, Sign in with Apple, OAuth login, GitHub login]
      what: Users sign in with an account that they already hold at a large provider.
      fits: Sign-up must be quick and most users have an account with the same few providers.
      misfits: Some users lack or distrust those accounts, and losing one locks them out of ours.
    - name: Magic link or e-mailed code
      aliases: [magic link, magic links, email OTP, passwordless email]
      what: The server e-mails a short-lived link or code for each login.
      fits: People log in rarely and the team wants no passwords to store.
      misfits: Slow mail and link scanners disrupt login, and the account is only as safe as the mailbox.
    - name: Passkeys (WebAuthn)
      aliases: [Passkeys, passkey, WebAuthn, FIDO2]
      what: The user's device signs a challenge with a private key that is bound to our domain.
      fits: Phishing is a real threat and users have modern personal devices.
      misfits: Users share computers or have old devices, and a fallback for recovery is still needed.
    - name: Phone number with SMS code
      aliases: [SMS OTP, phone login, SMS login]
      what: The server texts a one-time code to the user's number.
      fits: The audience is mobile-first and many do not use e-mail.
      misfits: Every login costs money, and SIM swaps, recycled numbers and toll fraud are real risks.
    - name: Enterprise single sign-on (SSO)
      aliases: [Company single sign-on, enterprise SSO, corporate login, federated login]
      what: Users are sent to their employer's identity provider to sign in.
      fits: Users are employees whose organisation controls their access and login policy.
      misfits: Users are consumers, or each small customer would need its own connection set up.
  must_haves:
    - says:
        - Login must be resistant to phishing
        - A fake site must not be able to capture a usable credential
        - We may not use anything that a person could type into a lookalike page
        - Credentials have to be bound to our domain, so that they are useless elsewhere
      cues: [phish, fake site, origin-bound, lookalike, bound to our domain, spoof]
      fails: [E-mail and password, Phone number with SMS code]
      depends: [Social login (Sign in with Google or Apple), Magic link or e-mailed code, Enterprise single sign-on (SSO)]
    - says:
        - We must not store passwords
        - Login has to be passwordless
        - Security has refused to keep a table of password hashes
        - People sign in with nothing to remember or reset
      cues: [passwordless, store passwords, no passwords, without a password, password hash, nothing to remember]
      fails: [E-mail and password]
    - says:
        - Users without an e-mail address can sign in
        - Many of our users have no mailbox
        - We cannot assume that people have an inbox to check
        - Our field workers are not given e-mail accounts
      cues: [without an e-mail, no e-mail, no email, without email, mailbox, inbox, e-mail account, email account]
      fails: [Magic link or e-mailed code]
      depends: [E-mail and password, Social login (Sign in with Google or Apple)]
    - says:
        - Login must not depend on an account with another provider
        - Any member of the public can register without a third-party account
        - We may not require people to have a Google, Apple or Facebook account
        - Anybody can register with us directly, without an outside identity
      cues: [third-party account, another provider, Google account, member of the public, Facebook, outside identity, big tech]
      fails: [Social login (Sign in with Google or Apple), Enterprise single sign-on (SSO)]
    - says:
        - Login must work on shared or old devices with no personal hardware
        - We cannot expect people to own a smartphone or a security key
        - Staff sign in at shared terminals where phones are banned
      cues: [shared terminal, shared computer, kiosk, old device, old browser, smartphone]
      fails: [Passkeys (WebAuthn)]
      depends: [Phone number with SMS code, Magic link or e-mailed code]
    - says:
        - Signing in must not wait for a message to be delivered
        - We cannot have people locked out by a slow mail or text
        - Users log in without leaving the app to fetch a code or link
      cues: [delivered, deliverab, spam folder, fetch a code, slow mail]
      fails: [Magic link or e-mailed code, Phone number with SMS code]

- topic: Second authentication factor
  type: security_approach
  asks:
    - Which second factor should we use for multi-factor authentication?
    - Should two-step verification use an authenticator app, text messages or security keys?
    - What extra check stops somebody with a stolen password from getting in?
    - Adopt MFA (2FA) for user and administrator accounts
    - An administrator was phished, and the password alone was enough to get in. What further step should we require?
    - A customer lost their account to a SIM swap despite our texted codes. What is stronger?
    - Our insurer insists on two-step login, but some staff will not install an app on their own phones. What can they use?
    - People tap 'Approve' on login prompts that they did not start. Which confirmation is harder to trick?
    - We want an extra check after the password for risky actions. Six-digit codes, YubiKeys or something else?
  criteria:
    Strength: How well does it resist phishing and interception?
    Adoption: How easily will our users enrol and use it?
    Recovery: How safely and simply can a lost factor be replaced?
    Running cost: How little does it cost for each user?
  options:
    - name: Authenticator app codes (TOTP)
      aliases: [TOTP, authenticator app, Google Authenticator, time-based one-time passwords]
      what: An app derives short-lived codes from a secret shared at enrolment.
      fits: A standard, offline factor with no delivery cost is wanted.
      misfits: Codes can be phished, and lost phones cause recovery requests.
    - name: SMS codes
      aliases: [SMS OTP, text message codes, voice call codes]
      what: A one-time code is sent to the user's phone number.
      fits: The audience is broad and will not install an app.
      misfits: SIM swaps and phishing defeat it, delivery is uneven and each message costs money.
    - name: Passkeys or security keys (WebAuthn, FIDO2)
      aliases: [Security keys or device authenticators (WebAuthn), WebAuthn, FIDO2, YubiKey, passkeys, hardware security keys]
      what: A hardware key or the user's device signs a challenge that is bound to the site.
      fits: Accounts are privileged or targeted, so phishing must be stopped.
      misfits: Users have old or shared devices, or distributing and replacing keys is impractical.
    - name: Push approval (Duo or Okta Verify)
      aliases: [Push approval, Duo Push, Okta Verify, Microsoft Authenticator push, number matching]
      what: An enrolled phone app asks the user to approve each login.
      fits: Staff or customers already have our app or the identity provider's app.
      misfits: It needs a connected smartphone, and users can be tricked or wearied into approving.
    - name: E-mailed codes
      aliases: [email OTP, email codes]
      what: A one-time code is sent to the account's mailbox.
      fits: A modest improvement is wanted for all users without any enrolment.
      misfits: The same mailbox resets the password, so it is hardly an independent factor.
    - name: Smart cards (PIV or CAC)
      aliases: [Smart cards, PIV, Common Access Card, smartcard]
      what: A card holds a certificate and private key, which a PIN unlocks.
      fits: A government or regulated workforce already has cards and a certificate authority.
      misfits: Readers, drivers and card issuance are impractical for the public.
  must_haves:
    - says:
        - The second factor must be phishing-resistant
        - A relayed code or approval must not let an attacker in
        - Our insurer has refused any code or prompt that a fake login page could pass on
        - The factor is bound cryptographically to our site's origin
      cues: [phish, relay, AAL3, fake login, origin, man-in-the-middle]
      fails: [Authenticator app codes (TOTP), SMS codes, Push approval (Duo or Okta Verify), E-mailed codes]
    - says:
        - It must work without a mobile phone
        - Staff cannot be required to use personal phones
        - The works council has refused to make staff use their own handsets
        - Phones are banned on the factory floor where people log in
      cues: [mobile phone, personal phone, smartphone, no phone, handset, phones are banned, own phone]
      fails: [SMS codes, Push approval (Duo or Okta Verify)]
      depends: [Authenticator app codes (TOTP)]
    - says:
        - A SIM swap must not compromise an account
        - The factor must not rely on the telephone network
        - We may not send one-time codes by text or voice call
        - Taking over somebody's phone number gives an attacker nothing
      cues: [SIM swap, SIM-swap, telephone network, mobile signal, by text, phone number, port-out, SS7]
      fails: [SMS codes]
    - says:
        - Users must not have to install an app or buy a device
        - No extra hardware or software for users
        - We cannot ask customers to download anything or carry a token
        - People enrol with only what they already have
      cues: [install, extra hardware, buy a device, download, carry a token, already have]
      fails: [Push approval (Duo or Okta Verify), Smart cards (PIV or CAC)]
      depends: [Authenticator app codes (TOTP), 'Passkeys or security keys (WebAuthn, FIDO2)']
    - says:
        - The factor must work where only a typed code can be entered
        - We cannot use USB, NFC or Bluetooth authenticators on these terminals
        - Our legacy login prompt accepts nothing but digits
      cues: [typed code, USB, NFC, digits, legacy]
      fails: ['Passkeys or security keys (WebAuthn, FIDO2)', Smart cards (PIV or CAC)]
      depends: [Push approval (Duo or Okta Verify)]
    - says:
        - The second factor must work with no signal or internet connection
        - We cannot rely on a message reaching the user's device
        - Crews log in at sea, where phones have no reception
      cues: [no signal, offline, reception, air-gap, coverage]
      fails: [SMS codes, Push approval (Duo or Okta Verify), E-mailed codes]

- topic: Single sign-on protocol
  type: integration_pattern
  asks:
    - Which protocol should we use for single sign-on?
    - Should we federate with identity providers through SAML or OpenID Connect?
    - How can people use their work account to get into all our applications with one login?
    - Enterprise SSO integration standard
    - A big prospect will not sign until their staff can log in through Okta. Which standard do we implement?
    - One customer sends ADFS metadata XML and another sends a discovery URL. What should our application speak?
    - Staff type their Active Directory password into each internal tool separately. How should the tools hand login over to the directory?
    - Every corporate customer's login connection takes weeks of fiddling with assertions and signatures. How should we connect to them?
    - Employees already signed in to Microsoft 365 expect our app to let them straight in. How do we hook that up?
  criteria:
    Compatibility: How many of the identity providers that we must work with support it?
    Simplicity: How easy is it to implement correctly?
    Client coverage: How well does it serve browsers, mobile apps and APIs?
    Upkeep: How little work does each connection need over time?
  options:
    - name: OpenID Connect (OIDC)
      aliases: [OpenID Connect, OIDC, OAuth with OpenID Connect]
      what: An identity layer on OAuth in which the provider issues a signed JSON token about the user.
      fits: Applications are modern web or mobile clients, and APIs need tokens too.
      misfits: Some customers' providers or procurement rules accept only SAML.
    - name: SAML
      aliases: [SAML2, Shibboleth, Security Assertion Markup Language]
      what: The provider passes a signed XML assertion to the application through the browser.
      fits: Enterprise, university or government customers already federate this way.
      misfits: It suits mobile apps and APIs poorly, and XML signatures and certificate renewal invite mistakes.
    - name: Identity broker for both SAML and OIDC
      aliases: [identity broker, federation broker, WorkOS SSO, Dex, Keycloak brokering]
      what: An intermediary speaks each customer's protocol and presents one interface to our applications.
      fits: Many business customers each bring a different identity provider.
      misfits: There is only one provider, so the broker adds needless cost and another point of failure.
    - name: LDAP bind
      aliases: [LDAP, LDAPS, Active Directory bind]
      what: The application collects the password and checks it against a central directory.
      fits: Older internal applications sit on the same network as the directory.
      misfits: Every application sees the password, and users must still log in to each one.
    - name: Kerberos
      aliases: [SPNEGO, Integrated Windows Authentication]
      what: A domain-joined computer presents a ticket obtained when the user logged in to it.
      fits: Intranet users on managed desktops should see no login screen.
      misfits: Users are outside the company network or on unmanaged devices.
  must_haves:
    - says:
        - Applications must never see the user's password
        - Credentials are entered only at the identity provider
        - Staff may not type their directory password into individual apps
        - Only the identity provider's own page collects the password
      cues: [password, credentials]
      fails: [LDAP bind]
    - says:
        - It must work with providers that only speak SAML
        - Our customers require SAML
        - Our largest customer has refused to federate by anything but SAML
        - The universities that we serve offer only signed XML assertions
      cues: [SAML, Shibboleth, assertion, InCommon, eduGAIN]
      fails: [OpenID Connect (OIDC), LDAP bind, Kerberos]
    - says:
        - Native mobile apps can use the same login
        - It must issue tokens for mobile clients
        - We cannot have a login that works only in a desktop browser
        - Our phone and tablet apps sign in the same way as the website
      cues: [mobile, native app, iOS, Android, phone, tablet]
      fails: [LDAP bind]
      depends: [SAML, Kerberos]
    - says:
        - It must work over the internet for other organisations
        - External users have no VPN to our network
        - Customers will not open their firewall or directory to us
        - Partners log in from their own networks, on machines outside our domain
      cues: [internet, external, VPN, other organisations, firewall, own networks, domain-joined]
      fails: [LDAP bind, Kerberos]
    - says:
        - Our applications must not process XML signatures
        - Security has refused to add an XML parser to the login path
        - Our services accept only JSON tokens
      cues: [XML signature, XML parser, JSON, JWT]
      fails: [SAML]
      depends: [LDAP bind, Kerberos]
    - says:
        - No intermediary may sit between the application and the identity provider
        - We cannot add another service or supplier to the login path
        - Each application federates directly with the company directory
      cues: [intermediary, another service, directly, middleman, subprocessor]
      fails: [Identity broker for both SAML and OIDC]

- topic: Login sessions or tokens
  type: security_approach
  asks:
    - Should we use server-side sessions or JWTs to keep users logged in?
    - How does the server remember who somebody is from one request to the next?
    - Is authentication state stateful or stateless, and how does logging out take effect?
    - Session management for the web application
    - We disabled an account but its JWT kept working until the next day. How should we track who is logged in?
    - Since we added a second server, people get logged out at random. How should we keep them signed in?
    - Users want to see their active devices and sign out of all of them at once. What do we need behind that?
    - Every request looks up the session table, and somebody suggests signed tokens instead. Which way should we go?
    - People complain about logging in again every hour, but security dislikes long expiry times. How should staying signed in work?
  criteria:
    Revocation: How quickly can a login be ended everywhere?
    Simplicity: How easy is it to implement without security mistakes?
    Scalability: How little shared state does each request need?
    Client coverage: How well does it serve all our clients and services?
  options:
    - name: Server-side sessions with a cookie
      aliases: [session cookies, server-side sessions, cookie-based sessions, stateful sessions]
      what: The browser holds a random identifier in a cookie, and the server looks up the session.
      fits: One web application serves its own front end and needs immediate logout.
      misfits: Many independent services must check identity without sharing a session store.
    - name: Stateless JWT
      aliases: [JWT, JSON Web Tokens, PASETO, stateless tokens]
      what: The client sends a signed token whose claims any service can verify without a lookup.
      fits: Many services need the caller's identity and can accept claims until they expire.
      misfits: A stolen token or an outdated role stays valid until expiry, unless a deny list is added.
    - name: Short-lived access token with refresh token
      aliases: [refresh tokens, refresh token rotation, JWT with refresh tokens]
      what: A signed token lasts minutes and is renewed with a stored, revocable refresh token.
      fits: Web and mobile clients share APIs, and a short delay in revocation is acceptable.
      misfits: Rotation, concurrent refreshes and client storage are needless complexity for a single web application.
    - name: Encrypted cookie sessions
      aliases: [signed cookies, client-side sessions, cookie store, iron-session]
      what: The session's data travels in a cookie that the server signs and encrypts.
      fits: A small or serverless web application wants sessions without a store.
      misfits: Single sessions must be revocable, or the data outgrows a cookie.
    - name: Opaque tokens with introspection
      aliases: [opaque tokens, reference tokens, token introspection, phantom token]
      what: Clients hold a random bearer token that services or the gateway check with its issuer.
      fits: API clients need tokens that reveal nothing and can be revoked at once.
      misfits: Each check depends on the issuer, adding latency and a point of failure.
  must_haves:
    - says:
        - A login can be revoked immediately
        - Logging out or disabling an account takes effect at once
        - A dismissed employee may not keep access for even a few minutes
        - Locking an account ends its sessions on all devices at once
      cues: [revok, revoc, logout, log out, logging out, invalidat, dismissed, all devices, locking an account, kill]
      fails: [Stateless JWT, Encrypted cookie sessions]
      depends: [Short-lived access token with refresh token]
    - says:
        - Requests are verified without a lookup in a shared store
        - Authentication must be stateless
        - We cannot query a database or cache on each call just to identify the user
        - Each service checks the caller locally, with only a public key
      cues: [stateless, lookup, shared store, session store, locally, public key, each call]
      fails: [Server-side sessions with a cookie, Opaque tokens with introspection]
    - says:
        - It must work for clients that cannot use cookies
        - Mobile and command-line clients send a bearer token
        - Our native apps and scripts cannot keep a cookie jar
        - Callers send their credential in the Authorization header
      cues: [bearer, use cookies, without cookies, mobile, command-line, cookie jar, Authorization header, native app]
      depends: [Server-side sessions with a cookie, Encrypted cookie sessions]
    - says:
        - The client holds only a meaningless identifier
        - We may not put user details or roles in anything that is sent to the browser
        - All session data stays on the server
      cues: [meaningless, opaque, claims, stays on the server, user details]
      fails: [Stateless JWT, Encrypted cookie sessions]
      depends: [Short-lived access token with refresh token]
    - says:
        - Clients must not need logic to renew tokens
        - We cannot change deployed clients to handle a refresh flow
        - The front end logs in once and does nothing more to stay signed in
      cues: [renew, refresh flow, refresh logic, logs in once]
      fails: [Short-lived access token with refresh token]
      depends: [Opaque tokens with introspection]

- topic: OAuth token handling in a browser app
  type: architecture_style
  asks:
    - Where should our single-page app store its access and refresh tokens?
    - Which OAuth flow should the SPA use, PKCE in the browser or a back end for the front end?
    - How do we stop an injected script from stealing the login credentials kept in the page?
    - Token storage in localStorage, memory or HttpOnly cookies
    - The penetration test flagged that our React app keeps its JWT in localStorage. Where should it go?
    - We hold the access token in a JavaScript variable, so reloading or opening a tab logs people out. What is the safe fix?
    - Silent renewal in a hidden iframe broke when Safari blocked third-party cookies. How should the front end refresh its tokens?
    - Our Angular app still uses the implicit flow, with tokens showing in the address bar. What should replace it?
    - Third-party scripts on our pages could read the bearer token from sessionStorage. How do we keep it out of reach?
  criteria:
    Theft resistance: How well are tokens protected from a malicious script?
    Simplicity: How little extra code and infrastructure does it need?
    Continuity: How reliably do users stay logged in across reloads and tabs?
    API reach: How easily can the app call APIs on other domains?
  options:
    - name: Backend for frontend (BFF) holding the tokens
      aliases: [Backend for frontend holding the tokens, BFF, backend for frontend, token handler pattern, oauth2-proxy]
      what: A server runs the OAuth flow, keeps the tokens and proxies API calls for a session cookie.
      fits: The data is sensitive and tokens must never reach the browser.
      misfits: The app is purely static, or proxying every call adds too much latency and work.
    - name: PKCE with tokens in localStorage
      aliases: [localStorage, local storage, sessionStorage]
      what: The browser runs the authorisation code flow and keeps its tokens in web storage.
      fits: A low-risk static app needs the simplest login that survives a reload.
      misfits: Any injected script can read the tokens and use them elsewhere.
      is_pitfall: true
    - name: Tokens in HttpOnly cookies
      aliases: [HttpOnly cookie, HttpOnly cookies, JWT in a cookie]
      what: The server puts the token in a cookie that scripts cannot read.
      fits: The app and its API share a site, and the team controls both.
      misfits: APIs live on other sites or expect bearer headers, and request forgery needs its own defence.
    - name: PKCE with tokens in memory
      aliases: [in-memory tokens, in-memory storage, silent renew]
      what: The browser runs the authorisation code flow and holds tokens only in script variables.
      fits: A static app wants less exposure than persistent storage gives.
      misfits: Reloads lose the tokens, and silent renewal breaks where third-party cookies are blocked.
    - name: Tokens isolated in a worker
      aliases: [service worker, web worker]
      what: A browser worker holds the tokens and attaches them to outgoing requests.
      fits: No back end is available but stored tokens should be hidden from page scripts.
      misfits: Worker lifecycles are fiddly, and an injected script can still start a new flow for fresh tokens.
    - name: Token-mediating backend
      aliases: [token mediator, refresh token on the server]
      what: A server keeps the refresh token and hands short-lived access tokens to the browser.
      fits: The browser must call APIs directly while long-lived credentials stay on the server.
      misfits: Access tokens are still exposed to scripts, although a server must be run.
  must_haves:
    - says:
        - Tokens must not be readable by JavaScript
        - An XSS flaw must not allow tokens to be stolen
        - The penetration testers have refused to pass credentials that page scripts can read
        - A compromised npm package on the page finds no token to steal
      cues: [XSS, JavaScript, cross-site scripting, injected script, page script, npm package, steal, exfiltrat]
      fails: [PKCE with tokens in localStorage, PKCE with tokens in memory, Token-mediating backend]
      depends: [Tokens isolated in a worker]
    - says:
        - The app is static files with no server of its own
        - We cannot add a back-end component
        - We cannot deploy any server-side code for the front end
        - The whole app is served from a bucket behind a CDN
      cues: [static, no server, no backend, back-end component, bucket, server-side code, GitHub Pages]
      fails: [Backend for frontend (BFF) holding the tokens, Token-mediating backend]
      depends: [Tokens in HttpOnly cookies]
    - says:
        - Users stay logged in after a page reload
        - A new tab must not ask for login again
        - We cannot send people back to the login screen when they press F5
        - Opening a second tab or reopening the browser keeps the user signed in
      cues: [reload, new tab, page refresh, F5, second tab, reopening]
      depends: [PKCE with tokens in memory, Tokens isolated in a worker]
    - says:
        - The browser calls APIs on other domains directly
        - API traffic must not pass through a proxy
        - We cannot route API traffic through a server of our own
        - The page sends bearer tokens straight to third-party APIs
      cues: [other domains, cross-domain, directly, proxy, third-party API, cross-origin, straight to]
      fails: [Backend for frontend (BFF) holding the tokens]
      depends: [Tokens in HttpOnly cookies]
    - says:
        - Authentication must work without cookies
        - We cannot set cookies, as the app is embedded in other companies' sites
        - The app runs in a cross-site iframe where the browser blocks cookies
      cues: [without cookies, iframe, embedded, blocks cookies, third-party cookie]
      fails: [Backend for frontend (BFF) holding the tokens, Tokens in HttpOnly cookies, Token-mediating backend]
      depends: [PKCE with tokens in memory, Tokens isolated in a worker]

- topic: User provisioning
  type: integration_pattern
  asks:
    - How should user accounts be provisioned and deprovisioned from a customer's directory?
    - Do we support SCIM or create accounts just in time at first login?
    - When somebody joins or leaves a company, how does their account in our product appear or disappear?
    - Synchronising users and groups for joiners, movers and leavers
    - A customer's former employees still had active accounts months after leaving. How do we remove them automatically?
    - A new client sent a spreadsheet of three thousand staff for us to add by hand. How should their accounts be created?
    - Customers' IT teams want group changes in Okta or Entra to show up in our product. How do we receive them?
    - Colleagues cannot be assigned work until they have logged in once, because only then does their account exist. How do we fill the list earlier?
    - Administrators invite people one by one and keep paying for leavers' seats. How do we follow their staff directory?
  criteria:
    Timely removal: How promptly does a leaver lose their account?
    Build effort: How little must we build and maintain?
    Customer effort: How little must the customer's administrators do?
    Coverage: How many of our customers' directories does it work with?
  options:
    - name: SCIM
      aliases: [SCIM provisioning, System for Cross-domain Identity Management]
      what: The identity provider pushes user and group changes to a standard API that we expose.
      fits: Enterprise customers expect accounts to follow their directory automatically.
      misfits: Providers interpret the standard differently, and small customers have nothing that speaks it.
    - name: Just-in-time (JIT) provisioning
      aliases: [Just-in-time provisioning, JIT provisioning, create on first login]
      what: An account is created or updated from the claims received at single sign-on.
      fits: Single sign-on exists already and onboarding should take almost no extra work.
      misfits: Leavers are never removed, and people do not exist until they first log in.
    - name: Manual invitations
      aliases: [invite links, manual provisioning, admin-managed accounts]
      what: An administrator invites and removes each person in the product.
      fits: Customers are small and their staff rarely changes.
      misfits: Large customers forget leavers, and auditors object to the manual step.
    - name: Scheduled directory sync (LDAP or Microsoft Graph)
      aliases: [Scheduled directory pull, LDAP sync, Microsoft Graph sync, directory polling]
      what: A job reads the directory's own API and reconciles our accounts with it.
      fits: There are one or two known directories, perhaps without SCIM.
      misfits: Each kind of directory needs a connector and broad read credentials.
    - name: Hosted directory sync (WorkOS)
      aliases: [WorkOS, WorkOS Directory Sync, Scalekit]
      what: A vendor connects to each customer's directory and sends us uniform change events.
      fits: Many directories must be supported soon by a small team.
      misfits: Fees grow with connections, and employee data passes through another processor.
      hosting: managed
      licence: proprietary
    - name: Bulk file import (CSV or SFTP)
      aliases: [Bulk file import, CSV import, SFTP user feed, HR feed]
      what: Customers upload a list of their people, by hand or on a schedule.
      fits: The source is an HR or school system that can only export files.
      misfits: Lists go stale between uploads, and malformed files need support.
  must_haves:
    - says:
        - Leavers are deactivated automatically
        - Deprovisioning must need no manual step
        - Former employees may not keep an account because an admin forgot to remove it
        - Disabling somebody in the customer's directory shuts them out of our product too
      cues: [leaver, deprovision, de-provision, offboard, deactivat, former employee, terminated, disabling]
      fails: [Just-in-time (JIT) provisioning, Manual invitations]
      depends: [Bulk file import (CSV or SFTP)]
    - says:
        - Accounts exist before their first login
        - Work can be assigned to people who have never signed in
        - We cannot wait for people to sign in before assigning them work
        - New hires appear in the user list ahead of their start date
      cues: [first login, never signed in, pre-provision, in advance, new hire, start date, day one]
      fails: [Just-in-time (JIT) provisioning]
    - says:
        - It must work for customers with no identity provider
        - Some customers have no directory
        - We cannot expect small clients to have Okta or Active Directory
        - Many customers keep their staff list in a spreadsheet and nowhere else
      cues: [no identity provider, no directory, without SSO, no IdP, spreadsheet, small client, small business]
      fails: [SCIM, Just-in-time (JIT) provisioning, Scheduled directory sync (LDAP or Microsoft Graph), Hosted directory sync (WorkOS)]
    - says:
        - We must not hold credentials for the customer's directory
        - Customers have refused to let us read their whole directory
        - Changes are pushed to us, as nothing may connect into the customer's network
      cues: [whole directory, pushed, read access, customer's network, directory credentials]
      fails: [Scheduled directory sync (LDAP or Microsoft Graph)]
      depends: [Hosted directory sync (WorkOS)]
    - says:
        - Employee data must not pass through another company
        - Legal has refused a further subprocessor for staff records
        - User details travel straight from the customer to us
      cues: [subprocessor, sub-processor, another company, third party]
      fails: [Hosted directory sync (WorkOS)]

- topic: Password hashing
  type: security_approach
  asks:
    - Which algorithm should we use to hash passwords?
    - How do we store passwords so that a stolen database does not reveal them?
    - Should we move from bcrypt to Argon2?
    - Key derivation function for stored user credentials
    - Our old users table holds passwords as unsalted MD5. What should we convert them to?
    - The auditor says one round of SHA-256 is too quick to crack on a graphics card. What should we use?
    - We found that passwords are stored reversibly so that support can read them out. How should they be stored?
    - Checking passwords eats CPU and memory during the morning login rush. Which function and work factor are sensible?
    - Our library ignores everything after 72 bytes of a passphrase, and a customer wants FIPS-approved hashing. What do we switch to?
  criteria:
    Cracking resistance: How expensive does it make guessing on specialised hardware?
    Library support: How mature are its implementations in our stack?
    Compliance: How readily will our auditors accept it?
    Server load: How well can our servers afford it at peak login rates?
  options:
    - name: Argon2id
      aliases: [Argon2]
      what: A memory-hard password hash with separate settings for memory, time and parallelism.
      fits: A new system wants the strongest widely recommended defence against offline guessing.
      misfits: Only FIPS-approved algorithms are allowed, or memory for concurrent logins is scarce.
    - name: bcrypt
      what: A long-established password hash with one adjustable work factor.
      fits: The framework already uses it, and hashes must be portable between systems.
      misfits: It limits the length of input, and resists specialised hardware less well than memory-hard functions.
    - name: scrypt
      what: A memory-hard key derivation function found in many standard libraries.
      fits: Memory hardness is wanted without adding a native dependency.
      misfits: Its time and memory costs are awkward to tune separately, and Argon2id is usually preferred.
    - name: PBKDF2
      aliases: [PBKDF2-HMAC-SHA256]
      what: A standard function that repeats a keyed hash many times.
      fits: Validated cryptographic modules are required, or only built-in platform primitives are available.
      misfits: It uses little memory, so graphics cards guess passwords cheaply.
    - name: Delegate passwords to an identity provider
      aliases: [no stored passwords, delegated authentication]
      what: Another system stores and checks passwords, and the application never holds them.
      fits: The team would rather not be responsible for credential storage.
      misfits: The application must stand alone, or the team must control the algorithm.
  must_haves:
    - says:
        - Only FIPS-approved algorithms may be used
        - Hashing must run in a FIPS-validated module
        - We may not use cryptography outside the validated module
        - Our federal contract allows only algorithms on the government's approved list
      cues: [FIPS, FedRAMP, NIST-approved, validated module, federal, approved list]
      fails: [Argon2id, bcrypt, scrypt]
      depends: [Delegate passwords to an identity provider]
    - says:
        - The hash must be memory-hard
        - It must resist cracking on GPUs and ASICs
        - We cannot use a function that graphics cards can guess cheaply
        - Each guess has to cost an attacker a large amount of RAM
      cues: [memory-hard, memory hard, GPU, ASIC, graphics card, cracking rig]
      fails: [PBKDF2]
      depends: [bcrypt, Delegate passwords to an identity provider]
    - says:
        - Very long passphrases are used in full
        - Passwords must never be truncated
        - We may not silently ignore anything after the first 72 bytes
        - Every character of a password counts, however long it is
      cues: [passphrase, truncat, long password, '72', every character]
      depends: [bcrypt, Delegate passwords to an identity provider]
    - says:
        - Hashing must use very little memory
        - We cannot spare tens of megabytes for each concurrent login
        - Passwords are checked on a small embedded device with hardly any RAM
      cues: [little memory, megabytes, embedded, low memory, memory limit]
      fails: [Argon2id, scrypt]
    - says:
        - Passwords are verified in our own system
        - We may not hand login to an outside identity service
        - The product runs offline and checks passwords by itself
      cues: [own system, outside identity, offline, air-gap, stand-alone]
      fails: [Delegate passwords to an identity provider]
