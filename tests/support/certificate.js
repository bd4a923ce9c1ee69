// A certificate for the stand-in, on 127.0.0.1.
import { execFileSync } from "node:child_process";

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
