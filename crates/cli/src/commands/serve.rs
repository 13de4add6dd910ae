use std::io::{self, Write};
use std::net::{IpAddr, Ipv4Addr, SocketAddr, TcpListener};

use anyhow::{Context, Result};
use kitewing::Handler;
use kitewing_runner::Exit;

use crate::session::Session;

/// Serve the web tutor
///
/// Open the address that it prints to play, get hints and learn the techniques. The engine's JSON
/// API is at POST /api.
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  kitewing serve\n  kitewing serve --host 0.0.0.0 --port 8000")]
pub struct Args {
    /// The address to listen on; 0.0.0.0 lets other devices in
    #[arg(long, value_name = "ADDRESS", default_value_t = Ipv4Addr::LOCALHOST.into())]
    host: IpAddr,
    /// The port to listen on; 0 takes any free one
    #[arg(long, default_value_t = 8181)]
    port: u16,
    /// Also answer requests for this host name, besides localhost and bare addresses
    #[arg(long, value_name = "NAME")]
    allow_host: Vec<String>,
    /// The most work for one request, in the units of --budget
    #[arg(long, value_name = "WORK", default_value = "500M", value_parser = kitewing::cli::amount)]
    max_work: u64,
}

pub fn run(args: Args, session: &Session) -> Result<Exit> {
    let address = SocketAddr::new(args.host, args.port);
    let listener = TcpListener::bind(address)
        .with_context(|| format!("cannot listen on {address} (--port chooses another port)"))?;
    writeln!(io::stdout(), "http://{}/", listener.local_addr()?)?;
    session.console.note("The tutor is at that address. Press Ctrl+C to stop.");
    if !args.host.is_loopback() {
        session.console.note("Anyone who can reach this machine can use it: there is no password.");
    }
    let handler = Handler::new().max_work(Some(args.max_work));
    let handle = move |request: &str, client_gone: &_| {
        kitewing::cancellable(client_gone, || handler.handle(request)).unwrap_or_default()
    };
    kitewing_tutor::serve(listener, args.allow_host, handle, kitewing::Scan::answer)?;
    Ok(Exit::Success)
}
