# The names of made-up players and coaches. The surnames are chosen so that no first name beside one
# makes a famous player or coach. A change to either list gives everybody a new name.
first_names: >
  Aaron Abel Alan Alvin Amos Andre Anton Arlo Barry Ben Bennett Blake Boyd Brady Brent Bruce Bryce
  Byron Caleb Calvin Carl Casey Cedric Chad Clark Clay Cliff Cody Colin Conrad Corey Craig Curtis
  Dale Damon Dane Darius Darnell Darren Dean Dennis Derek Desmond Devin Dexter Dominic Doug Drew
  Duane Dustin Earl Eddie Eli Elliot Emmett Eric Ernie Evan Felix Floyd Frank Garrett Gene Glenn
  Gordon Grady Grant Greg Hal Hank Hector Howard Hugh Ian Isaac Ivan Jamal Jared Jerome Jesse Joel
  Jonah Julian Keith Kendall Kenny Kirk Kyle Lance Leon Leroy Lionel Lloyd Lonnie Louis Luke Malcolm
  Marcus Mario Martin Marvin Mason Maurice Micah Miles Mitch Nate Neil Nolan Omar Oscar Otis Owen
  Percy Perry Pete Phil Preston Quentin Ralph Ramon Ray Reggie Reid Rex Rodney Roland Ross Roy Rudy
  Russ Sam Seth Shane Sid Simon Spencer Stan Terrell Theo Toby Todd Travis Trent Troy Tyrone Vernon
  Victor Vince Wade Walt Warren Wayne Wendell Wes Xavier Zack
surnames: >
  Abbate Acheson Ackerly Adeyemi Ainsley Akana Albrecht Alcorn Aldana Alderton Aldous Allred Amadi
  Amsler Ansley Applewood Arbogast Ardoin Arriaga Ashby Ashcraft Ashworth Atherton Aucoin Axelrod
  Babcock Baca Bainbridge Balogh Bancroft Banning Barlowe Barrera Bascom Batiste Baumann Beaudry
  Beckwith Belcourt Benavides Bergstrom Berkey Bickford Biddle Birdsall Bixby Blaisdell Blaylock
  Bodine Bohannon Bolander Bonham Borden Bostwick Boswick Bouchard Bracken Bramlett Brannigan
  Breckner Brightwell Brockett Brubaker Burdick Burnside Cadwell Camacho Canfield Cantrell Carbone
  Cardwell Carmody Carrick Castellano Cathcart Cavender Chalmers Chastain Chesney Chisholm Claybrook
  Clendon Cobbett Colfax Colquist Conover Cordova Corliss Costigan Cottrell Covey Crandall Crenna
  Cresswell Cutright Dabney Dalby Danforth Darrow Deering Delacroix Dempster Denholm Desmarais Dietz
  Dombrowski Donlan Dorrance Draper Driscoll Dubose Dunleavy Dunmore Dupuis Durbin Dworak Eastman
  Eberly Eckert Edgerton Eldridge Ellery Elwood Embry Engstrom Escobedo Estrada Etheridge Everhart
  Falkner Fanning Faulkes Fennimore Fenwick Ferrante Fielder Finnerty Fiske Flanders Fontaine
  Forsythe Gaffey Galindo Gallatin Gantry Garber Garland Gatlin Gauthier Gentile Gillam Glidden
  Goodloe Gorski Granger Greeley Griswold Guidry Gunderson Hadley Halstead Halvorsen Hambright
  Hanrahan Harbison Harkness Hartnett Hartwell Haskell Hathaway Haverty Hawley Heffernan Hendry
  Hensley Hickam Hobart Holbrook Huckaby Hulbert Huxley Ibarra Ingersoll Inman Isbell Jablonski
  Jarrell Jimerson Joplin Jurado Kalani Kaminski Kearney Keating Kellerman Kenyon Kerrick Kimball
  Kincannon Kingery Kirkwood Kittredge Knowlton Kovach Kowalczyk Kruse Lachance Ladner Lambeth
  Landrum Lanning Latham Laughlin Lavoie Ledbetter Leland Lindgren Littrell Lockridge Loomis
  Loudermilk Lovelace Ludlow Lundquist Lyman Macklin Magnuson Mahaffey Manzano Marchetti Markham
  Marlowe Mayfair Maynor McAdory McBain McCrory McGarry McKibben McVicker Medlin Melendez Mercer
  Merritt Milburn Millican Montague Mosby Mulvaney Munro Nakamura Navarro Nesbitt Newbold Norcross
  Nordquist Nyquist Oakes Obando Oberlin Oldham Olivares Ormsby Orozco Osgood Overby Oxley Palumbo
  Parmalee Paxson Peabody Pelletier Pemberton Pendleton Petrakis Pettway Pickering Pinckney Prather
  Prewitt Pridgen Pruett Purcell Quintero Radford Ramsdell Ransdell Rayburn Redfern Reyna Rickard
  Rinaldi Ripley Robichaux Rockwell Rooker Rosales Rowell Rudnick Saldana Salter Santangelo Satterly
  Sawyer Sayre Schaller Schofield Sedgwick Serrano Shackleford Sheridan Shumway Skelly Slocum Somers
  Sorensen Spalding Sprague Stallard Stancil Stanfield Stanhope Stockard Stoddard Sundberg Swafford
  Tackett Talbot Tarver Templeton Thackeray Thibault Thorne Thurlow Tidwell Tilden Towle Trask
  Treadway Truax Tull Turnquist Tyndall Udall Underhill Upchurch Urbanski Vail Valdez Vandiver Varga
  Varnado Vaughan Velasco Verdin Vickery Villareal Voorhees Waddell Walcott Waldrop Wardlow
  Weatherby Wenzel Westover Wexler Whitacre Whitlock Wickham Wilcher Winslett Wisnewski Wolcott
  Woodard Wozniak Wyckoff Yancey Yarbrough Yeager Youngquist Zamora Zeller Zielinski Zuniga
