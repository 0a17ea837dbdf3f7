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
  Abbate Aberle Acheson Ackerly Ackroyd Adair Addy Adeyemi Ainsley Akana Albrecht Alcorn Aldana
  Alderton Aldous Aldrich Allred Alves Amadi Amato Amsler Amundsen Anders Angell Ansley Antal
  Applegate Applewood Arbogast Arceneaux Arden Ardoin Argyle Armijo Arriaga Ashby Ashcraft Ashland
  Ashworth Aspinall Astor Atherton Atwood Aucoin Audley Auger Axelrod Ayala Azevedo Babcock Baca
  Bachman Badger Bainbridge Bakke Balfour Ballinger Balogh Bancroft Banfield Banning Barbour Barclay
  Bardwell Barlowe Barnum Barrera Bartell Bascom Basile Bassett Batiste Baumann Beale Beaudry
  Beaumont Bechtel Beckwith Bedell Beecher Belcourt Belden Belknap Bemis Benavides Benner Benning
  Bentz Berglund Bergstrom Berkey Bernal Bertram Bettencourt Bickford Biddle Bigelow Bingham
  Birdsall Bissell Bixby Blaisdell Blanchett Blaylock Blevins Bodine Bohannon Bolander Bonham Borden
  Bostwick Boswick Bouchard Bracken Bradish Bramlett Brannigan Brant Breckner Brightwell Brill
  Brockett Brophy Brubaker Bruner Buell Bunker Burch Burdick Burgin Burnside Busby Buxton Cadwell
  Cahill Calder Caldera Calvert Camacho Cambron Canfield Cantrell Capps Carbone Carden Cardwell
  Carmody Carnahan Carrick Carrow Casale Castellano Cathcart Caudill Cavender Chaffee Chalmers
  Chapin Chastain Chesney Chilton Chisholm Cimino Claussen Claybrook Clemmer Clendon Cobbett
  Cochrane Colby Colfax Colquist Comstock Connell Conover Coombs Copley Cordell Cordova Corley
  Corliss Cornish Costigan Cottrell Coulter Covey Crain Crandall Cranston Crenna Cresswell Crocker
  Crozier Cushman Cutright Dabney Dahl Dailey Dalby Dalrymple Danforth Darrow Daugherty Davila
  Dearborn Decatur Deering Delacroix Deluca Dempster Denholm Denney Derrow Desmarais Devereaux
  Dewitt Dietz Dinsmore Doane Dombrowski Donahue Donlan Dorn Dorrance Dowd Draper Driscoll Drummond
  Dubose Dudek Dufresne Dunaway Dunleavy Dunmore Dupuis Durand Durbin Dutton Dworak Eames Earle
  Eastman Eberly Eckert Eddings Edgerton Eichler Eldridge Elkins Ellery Ellsworth Elwood Embry
  Emerick Emmons Engstrom Enright Erdman Escobedo Esposito Estes Estrada Etheridge Everhart Evers
  Fagan Falcone Falkner Fanning Faulkes Faust Feeney Fennimore Fenton Fenwick Ferrante Fielder
  Finnerty Fiske Fitch Flagg Flanders Fleischer Fontaine Forde Forsythe Fortier Frawley Frye Furlong
  Gaffey Gagnon Gale Galindo Gallatin Gannett Gantry Garber Garland Garrity Gatlin Gauthier Geary
  Geller Gentile Gerber Gillam Glidden Goodloe Goodrich Gorman Gorski Grafton Granger Greeley
  Griswold Grover Guidry Gunderson Guthrie Haas Hadley Hagen Hallam Halstead Halvorsen Hamblin
  Hambright Hanley Hanrahan Harbison Harkness Harrigan Hartnett Hartwell Haskell Hastings Hathaway
  Havens Haverty Hawley Healy Hedrick Heffernan Helms Hembree Hendry Hensley Hickam Hickey Hinkle
  Hoag Hobart Hodgson Holbrook Hollander Holm Houck Hoyt Hubbell Huckaby Hulbert Hume Hurd Hutchins
  Huxley Hyatt Ibarra Ide Ingalls Ingersoll Inman Irwin Isbell Ives Jablonski Jaeger Jansky Janssen
  Jarrell Jarvis Jewell Jimerson Joplin Judd Jurado Kalani Kaminski Kaplan Keane Kearney Keating
  Keeler Kehoe Kellerman Kellogg Kemper Kenyon Kerns Kerrick Kessler Ketchum Kiefer Kimball
  Kincannon Kingery Kinney Kirkwood Kittredge Knapp Knowlton Koenig Kohl Kovach Kowalczyk Krebs
  Kruse Lachance Ladner Laird Lambeth Lamont Landis Landrum Lanning Larrabee Lasker Latham Lathrop
  Lauer Laughlin Lavoie Lawler Leahy Leavitt Ledbetter Lederer Leland Lemke Lennox Lerner Lind
  Lindgren Linwood Lister Littrell Lockridge Lombard Loomis Lorenz Loudermilk Lovelace Lucero Ludlow
  Lund Lundquist Lusk Lyman Mace Macklin Madsen Magnuson Mahaffey Mancini Manzano Marchetti Marden
  Markham Marlowe Maurer Maxey Mayfair Maynor McAdory McBain McCabe McCall McCrory McCue McEvoy
  McGarry McGill McHale McKenna McKibben McLain McNally McVicker Meacham Meade Medlin Melendez
  Mercer Merrill Merritt Metz Milburn Millard Millican Minter Moffat Monahan Montague Moreau Morrell
  Mosby Moser Mott Mueller Muir Mulvaney Munro Nagle Nakamura Navarro Naylor Neff Nesbitt Neville
  Newbold Newell Nicoll Niles Noonan Norcross Nordquist Noyes Nye Nyquist Oakes Oakley Obando
  Oberlin Ochoa Olcott Oldham Olivares Olmsted Orcutt Ormsby Orozco Osborn Osgood Ostrow Overby
  Oxley Paige Paine Palacios Palumbo Parmalee Pascoe Patch Paulsen Paxson Peabody Peck Pell
  Pelletier Pemberton Pendleton Pereira Perrin Petrakis Petrie Pettway Pfeiffer Phelan Pickard
  Pickering Pike Pinckney Platt Potts Prather Prentice Prewitt Pridgen Pruett Pulaski Purcell Putnam
  Quade Quill Quintero Radford Radke Ramsdell Ransdell Rawlins Rayburn Redfern Reilly Reyna Ricci
  Rickard Riddle Rigby Rinaldi Riordan Ripley Ritter Roark Robichaux Robles Roche Rockwell Rohr
  Rooker Root Roper Rosales Rourke Rowell Royce Rudnick Rusk Ryder Sadler Saldana Salinas Salter
  Santangelo Sargent Satterly Sauer Sawyer Saxon Sayre Scanlon Schaefer Schaller Schell Schofield
  Schreiber Searle Sedgwick Seibert Serrano Sewall Shackleford Shay Shea Sheehan Sheridan Sherwood
  Shore Shumway Sibley Siegel Skelly Slocum Somers Sorensen Spalding Spangler Speer Sprague Stahl
  Stallard Stancil Stanek Stanfield Stanhope Starling Stearns Steiner Stockard Stoddard Stoltz Strom
  Sumner Sundberg Swafford Swain Swenson Tabor Tackett Taft Talbot Tarver Templeton Thackeray Thayer
  Thibault Thorne Thurlow Tidwell Tierney Tilden Tobin Toomey Towle Towne Trask Travers Treadway
  Tripp Trowbridge Truax Tull Turnquist Tuttle Twombly Tyndall Udall Ulrich Underhill Upchurch Upton
  Urbanski Vail Valdez Vandiver Varga Varnado Vaughan Velasco Verdin Vickery Villareal Vogel Voight
  Volk Voorhees Voss Waddell Wadsworth Wagoner Waite Walcott Walden Waldrop Wardlow Waverly
  Weatherby Welles Wendt Wenzel Westover Wexler Wharton Wheelock Whipple Whitacre Whitlock Whitney
  Wick Wickham Wilcher Winslett Wirth Wisnewski Wolcott Woodard Worthen Wozniak Wyckoff Wylie Yancey
  Yarbrough Yeager Yeats Youngquist Zahn Zamora Zander Zeller Zielinski Zuniga
