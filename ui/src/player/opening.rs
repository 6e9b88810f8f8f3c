//! How a player comes to life. Hydration leaves a page as it finds it, so the form starts from the
//! settings that were rendered. The player's first effect then opens the run, and any effect that
//! is made after the player finds it live.

use leptos::prelude::*;
use send_wrapper::SendWrapper;
use sim::geometry::Size;
use sim::remote::Replica;
use sim::settings::{AnyModel, Includes, Settings};
use sim::{Command, Controller, Driver, Model, Visitor, opening_settings, preset_settings};
use stage::Stage;
use wasm_bindgen::{JsCast, UnwrapThrowExt};
use web_sys::{Element, HtmlElement, MouseEvent};

use super::handle::Player;
use super::shape::FrameShape;
use crate::browser::listen;
use crate::form::Form;
use crate::site;

/// Upright or on its side.
const PHONE: &str = "(max-width: 32rem), (max-height: 32rem)";

impl Player {
    /// A player of `query`, or if that is empty of the model's showpiece. `S` is the model's scope.
    pub fn new<S: Includes<AnyModel>>(model: &'static Model, query: &str) -> (Self, Form<S>) {
        let player = Self::opening_on(model, query, query.into());
        (player, player.form.assume())
    }

    /// The player of a model's own page, which has presets and an address. `rendered` is the query
    /// that the page was made for.
    pub fn for_page<S: Includes<AnyModel>>(
        model: &'static Model,
        rendered: &str,
    ) -> (Self, Form<S>) {
        let player = Self::opening_on(model, rendered, site::read_link(model.schema, rendered));
        player.follow_in_address();
        player.use_presets();
        (player, player.form.assume())
    }

    /// The player of a [`Replica`]. Its form has some other owner, and its strokes go to `pass_on`.
    pub fn remote<S: Includes<AnyModel>>(
        model: &'static Model,
        form: Form<S>,
        pass_on: Callback<Command>,
    ) -> Self {
        let player = Self::unmounted(model, form.assume());
        player.mount(move |_| Replica::new(model, Box::new(move |command| pass_on.run(command))));
        player
    }

    fn opening_on(model: &'static Model, rendered: &str, link: String) -> Self {
        let player =
            Self::unmounted(model, Form::of(opening_settings(model, rendered, Visitor::UNKNOWN)));
        player.form.hand_to(Callback::new(move |command| player.send(command)));
        player.shape.set(if model.fills_stage(rendered) {
            FrameShape::Free
        } else {
            FrameShape::OfGrid
        });
        player.mount(move |element| {
            let visitor = stage::visitor(element);
            let mut settings = opening_settings(model, &link, visitor);
            player.add_lettering(&mut settings);
            let frame = Size::new(visitor.stage.x as usize, visitor.stage.y as usize);
            let fitted = FrameShape::Fitted { grid: settings.grid(), frame };
            player.shape.set(if model.fills_stage(&link) { fitted } else { FrameShape::OfGrid });
            Controller::new(model, settings)
        });
        player
    }

    /// What the page said of words that the font lacks no longer holds once they are drawn.
    fn add_lettering(self, settings: &mut Settings) {
        if let (Some(lettering), Some(words)) = (&*self.lettering.read_value(), self.model.words) {
            let had_remark = settings.setting(words).remark(settings).is_some();
            lettering(settings);
            if had_remark && settings.setting(words).remark(settings).is_none() {
                site::withdraw_notice(words);
            }
        }
    }

    fn mount<D: Driver>(self, driver: impl Fn(&HtmlElement) -> D + 'static) {
        let mount = move |element: HtmlElement| {
            let (driver, options) = (driver(&element), self.options.get_value());
            let stage = Stage::mount(element, driver, options, move |status, driver| {
                self.show(status, driver)
            });
            self.stage.set_value(Some(SendWrapper::new(stage.unwrap_throw())));
        };
        Effect::new(move |_| self.element.get().map(|element| untrack(|| mount(element.into()))));
    }

    /// A preset is a link, but following it would leave nothing to undo.
    fn use_presets(self) {
        listen("click", move |click: &MouseEvent| {
            let link = || {
                let preset =
                    click.target()?.dyn_into::<Element>().ok()?.closest(".presets a").ok()??;
                preset.get_attribute("href")
            };
            let opens_elsewhere =
                click.ctrl_key() || click.meta_key() || click.shift_key() || click.alt_key();
            if let Some((_, query)) = link().as_ref().and_then(|link| link.split_once('?'))
                && !opens_elsewhere
            {
                click.prevent_default();
                self.open_preset(query);
            }
        });
    }

    fn open_preset(self, query: &str) {
        let is_on_phone = window().match_media(PHONE).ok().flatten().is_some_and(|it| it.matches());
        let before = self.form.settings_untracked();
        self.form.replace(preset_settings(
            self.model,
            query,
            &before,
            stage::fresh_seed(),
            is_on_phone,
        ));
    }
}
