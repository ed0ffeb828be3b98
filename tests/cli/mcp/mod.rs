//! `mgtriage mcp`, spoken to as a client would.

mod secrets;
mod tools;

use std::ffi::OsStr;
use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdout, Command, Stdio};

use serde_json::{Value, json};

struct Client {
    server: Child,
    replies: BufReader<ChildStdout>,
    id: u64,
}

impl Client {
    fn start(arguments: &[&dyn AsRef<OsStr>]) -> Self {
        let mut command = Command::new(env!("CARGO_BIN_EXE_mgtriage"));
        command.arg("mcp").args(arguments).env_remove("MGTRIAGE_BUNDLE");
        let mut server = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let replies = BufReader::new(server.stdout.take().unwrap());
        let mut client = Self { server, replies, id: 0 };
        let hello = json!({"protocolVersion": "2025-06-18", "capabilities": {}, "clientInfo": {"name": "test", "version": "1"}});
        client.request("initialize", hello);
        client.send(json!({"jsonrpc": "2.0", "method": "notifications/initialized"}));
        client
    }

    fn send(&mut self, message: Value) {
        writeln!(self.server.stdin.as_mut().unwrap(), "{message}").unwrap();
    }

    fn request(&mut self, method: &str, params: Value) -> Value {
        self.id += 1;
        self.send(json!({"jsonrpc": "2.0", "id": self.id, "method": method, "params": params}));
        let mut reply = String::new();
        self.replies.read_line(&mut reply).unwrap();
        serde_json::from_str::<Value>(&reply).unwrap()["result"].take()
    }

    fn try_call(&mut self, tool: &str, arguments: Value) -> Result<String, String> {
        let result = self.request("tools/call", json!({"name": tool, "arguments": arguments}));
        let text = result["content"][0]["text"].as_str().unwrap().to_owned();
        if result["isError"] == true { Err(text) } else { Ok(text) }
    }

    fn call(&mut self, tool: &str, arguments: Value) -> String {
        self.try_call(tool, arguments).unwrap()
    }
}

/// The server ends when its input does.
impl Drop for Client {
    fn drop(&mut self) {
        assert!(self.server.wait().unwrap().success() || std::thread::panicking());
    }
}

/// What stands between the tags that mark the cluster's data.
fn data(answer: &str) -> &str {
    let (_, rest) = answer.split_once("\n<").unwrap();
    let (tag, rest) = rest.split_once(">\n").unwrap();
    rest.split_once(&format!("\n</{tag}>")).unwrap().0
}
