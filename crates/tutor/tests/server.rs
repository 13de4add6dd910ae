//! The server's limits and guards, over a real socket.

use std::io::{Read, Write};
use std::net::{SocketAddr, TcpListener, TcpStream};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

fn start() -> SocketAddr {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = listener.local_addr().unwrap();
    let handle = |request: &str, _: &_| {
        assert_ne!(request, "fail");
        format!("[{request}]")
    };
    let scan = |file: &[u8], options: &str| format!("[{}, {options}]", file.len());
    std::thread::spawn(move || {
        kitewing_tutor::serve(listener, vec!["tutor.test".into()], handle, scan)
    });
    address
}

fn send(server: SocketAddr, line: &str, headers: &str, body: &[u8]) -> (u16, String) {
    let mut stream = TcpStream::connect(server).unwrap();
    let length = body.len();
    let head = format!("{line} HTTP/1.1\n{headers}Connection: close\nContent-Length: {length}\n\n");
    stream.write_all(&[head.replace('\n', "\r\n").as_bytes(), body].concat()).unwrap();
    let mut response = String::new();
    stream.read_to_string(&mut response).unwrap();
    (response[9..12].parse().unwrap(), response)
}

const JSON: &str = "Host: localhost\nContent-Type: application/json\n";

#[test]
fn the_page_comes_with_a_strict_policy() {
    let server = start();
    let (status, page) = send(server, "GET /", "Host: localhost\n", b"");
    assert_eq!(status, 200);
    assert!(page.contains("content-security-policy: default-src 'none'; script-src 'self';"));
    assert!(page.contains("<title>Kitewing"));
    assert!(send(server, "GET /main.js", JSON, b"").1.contains("text/javascript"));
    assert_eq!(send(server, "GET /../Cargo.toml", JSON, b"").0, 404);
    assert_eq!(send(server, "POST /", JSON, b"").0, 405);
}

#[test]
fn only_its_own_names_are_answered() {
    let server = start();
    let status = |host: &str| send(server, "GET /", &format!("Host: {host}\n"), b"").0;
    for host in ["localhost:80", "127.0.0.1:1", "[::1]:8080", "TUTOR.test"] {
        assert_eq!(status(host), 200, "{host}");
    }
    for host in ["other.test", "localhost.other.test", "other.test@localhost", ""] {
        assert_eq!(status(host), 403, "{host}");
    }
}

#[test]
fn other_sites_cannot_call_the_api() {
    let server = start();
    let from = |origin: &str| send(server, "POST /api", &format!("{JSON}Origin: {origin}\n"), b"1");
    assert!(from("http://localhost").1.ends_with("[1]"));
    assert_eq!(from("http://other.test").0, 403);
    assert_eq!(from("null").0, 403);
    let form = "Host: localhost\nContent-Type: text/plain\n";
    assert_eq!(send(server, "POST /api", form, b"1").0, 415);
}

#[test]
fn bad_requests_are_refused_and_the_server_goes_on() {
    let server = start();
    let status = |body: &[u8]| send(server, "POST /api", JSON, body).0;
    assert_eq!(status(&vec![b' '; kitewing_tutor::MAX_BODY_BYTES + 1]), 413);
    assert_eq!(status(b"\xff"), 400);
    assert_eq!(status(b"fail"), 500);
    assert_eq!(send(server, "GET /api", JSON, b"").0, 405);
    assert_eq!(status(b"{}"), 200);
}

#[test]
fn the_engine_hears_when_a_client_goes_away() {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let server = listener.local_addr().unwrap();
    let (tell, told) = std::sync::mpsc::channel();
    let handle = move |_: &str, is_gone: &Arc<AtomicBool>| {
        tell.send("started").unwrap();
        while !is_gone.load(Ordering::Relaxed) {
            std::thread::yield_now();
        }
        tell.send("stopped").unwrap();
        String::new()
    };
    std::thread::spawn(move || {
        kitewing_tutor::serve(listener, Vec::new(), handle, |_, _| String::new())
    });
    let mut client = TcpStream::connect(server).unwrap();
    let request = format!("POST /api HTTP/1.1\n{JSON}Content-Length: 1\n\n1");
    client.write_all(request.replace('\n', "\r\n").as_bytes()).unwrap();
    assert_eq!(told.recv(), Ok("started"));
    drop(client);
    assert_eq!(told.recv_timeout(std::time::Duration::from_secs(120)), Ok("stopped"));
}

#[test]
fn a_picture_may_be_larger_than_a_request_and_has_the_same_guards() {
    let server = start();
    let picture = "Host: localhost\nContent-Type: application/octet-stream\nScan-Options: 7\n";
    let (status, answer) = send(server, "POST /scan", picture, &vec![0; 3 << 20]);
    assert!(status == 200 && answer.ends_with("[3145728, 7]"), "{answer}");
    assert_eq!(
        send(server, "POST /scan", "Host: localhost\nContent-Type: text/plain\n", b"x").0,
        415
    );
    let elsewhere = format!("{picture}Origin: http://other.test\n");
    assert_eq!(send(server, "POST /scan", &elsewhere, b"x").0, 403);
}
