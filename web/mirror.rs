//! The screen in front as JSON. `page/mirror.js` gives its types.

use quintet_core::Rect;
use quintet_shell::{Exit, Item, Role, Window};
use serde_json::{Value, json};

/// A rectangle's left, top, width and height.
pub fn sides(rect: Rect) -> [f32; 4] {
    [rect.min.x, rect.min.y, rect.size().x, rect.size().y]
}

fn describe_item(item: &Item) -> Value {
    let mut described = match item.role {
        Role::Button => json!({ "kind": "button" }),
        Role::Disabled => json!({ "kind": "button", "isDisabled": true }),
        Role::Toggle { is_on } => json!({ "kind": "switch", "isOn": is_on }),
        Role::Tab { is_selected } => json!({ "kind": "choice", "isOn": is_selected }),
        Role::Slider { value, min, max } => json!({ "kind": "slider", "range": [value, min, max] }),
    };
    described["label"] = json!(item.label);
    described["value"] = json!(item.value);
    described
}

pub fn describe(window: &Window) -> Value {
    let shell = &window.shell;
    let menu = shell.menu();
    let field =
        menu.field.as_ref().and_then(|field| Some(json!({ "text": field.text, "place": sides(shell.field_place()?) })));
    json!({
        "name": shell.screen(),
        "language": shell.language(),
        "title": menu.title,
        "lines": menu.lines,
        "items": Vec::from_iter(menu.items.iter().map(describe_item)),
        "focused": menu.focused,
        "hasExit": menu.exit != Exit::None && !menu.title.is_empty(),
        "news": window.news(),
        "field": field,
    })
}
