import { type ReactNode, Suspense } from "react";
import { Link, Route, Router, Switch } from "wouter";
import { useHashLocation } from "wouter/use-hash-location";
import { Masthead } from "./Masthead.tsx";
import { PAGES } from "./page.ts";
import { Mishap } from "./parts/Mishap.tsx";
import { Loading, Sheet } from "./parts/Sheet.tsx";
import { Unsaved } from "./things/Unsaved.tsx";

// Addresses are in the fragment, so the app works from any folder of any web host.
export function App(): ReactNode {
  const [location] = useHashLocation();
  return (
    <Router hook={useHashLocation}>
      {!location.startsWith("/game/") && <Masthead />}
      <Unsaved />
      <Mishap at={location}>
        <Suspense fallback={<Loading />}>
          <Switch>
            {PAGES.map(({ path, Page }) => (
              <Route key={path} path={path}>
                <Page />
              </Route>
            ))}
            <Route>
              <Sheet title="Off the map">
                <p>
                  There is no such page. <Link to="/">Go to the first screen.</Link>
                </p>
              </Sheet>
            </Route>
          </Switch>
        </Suspense>
      </Mishap>
    </Router>
  );
}
