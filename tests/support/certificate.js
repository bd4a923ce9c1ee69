// A certificate for the stand-in, on 127.0.0.1.
import { execFileSync } from "node:child_process";
import { StandIn } from "../standin/service.js";

export function makeCertificate(space, name = "ca") {
  const subject = ["-subj", `/CN=stand-in ${name}`, "-addext", "subjectAltName=IP:127.0.0.1"];
  const pem = execFileSync(
    "openssl",
    ["req", "-x509", "-newkey", "rsa:2048", "-nodes", "-days", "1", "-keyout", "-", "-out", "-", ...subject],
    { stdio: "pipe" },
  );
  const ca = space.write(`../${name}.pem`, pem.subarray(pem.indexOf("-----BEGIN CERTIFICATE")));
  return { pem, ca };
}

/** Moves the stand-in to HTTPS. Gives the file of its certificate, which nothing trusts yet. */
export async function overHttps(space) {
  const { pem, ca } = makeCertificate(space);
  space.service.close();
  space.service = await StandIn.start({ key: pem, cert: pem });
  Object.assign(space.env, { CLINE_API_BASE_URL: space.service.url, PI_CLINE_AUTH_BASE_URL: space.service.url });
  return ca;
}
